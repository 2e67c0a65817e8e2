import subprocess
import sys

from click.testing import CliRunner

from bot.cli import main


def test_run_without_a_token_says_how_to_get_one(tmp_path):
    (config := tmp_path / "config.toml").touch()
    result = CliRunner().invoke(main, ["run", "--config", str(config)], env={"DISCORD_TOKEN": ""})
    assert result.exit_code == 1
    assert "Reset Token" in result.stderr
    assert "cardnight demo" in result.stderr


def test_a_wrong_setting_gets_one_sentence(tmp_path):
    (config := tmp_path / "config.toml").write_text('pace = "fast"')
    result = CliRunner().invoke(main, ["--config", str(config), "run"])
    assert result.exit_code == 1
    assert result.stderr.count("\n") == 1
    assert '"pace"' in result.stderr


def test_the_terminal_does_not_import_discord():
    script = (
        "import sys; from bot.cli import main; main(['bridge', 'deal'], standalone_mode=False); print(*sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True).stdout
    assert "North" in output
    assert "discord" not in output.split()
