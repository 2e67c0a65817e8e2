"""What `cardnight setup` says at the token prompt and after it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.hosting import setup
from bot.hosting.application import Application

PRIVATE = Application("cardnight", "link", (), False, is_public=False, needs_code_grant=False, in_a_server=False)


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    def run(typed, **switches):
        monkeypatch.setattr(setup, "application_of", lambda token: replace(PRIVATE, **switches))
        arguments = ["setup", "--config", str(tmp_path / "config.toml")]
        result = CliRunner().invoke(main, arguments, input=typed, env={"DISCORD_TOKEN": ""})
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_ctrl_v_is_explained_and_does_not_spoil_a_paste_after_it(set_up, tmp_path):
    assert set_up("\x16\n\x16a.token\n").count("Nothing was pasted. To paste here, right-click") == 1
    assert (tmp_path / "config.toml").read_text() == 'token = "a.token"\n'


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_windows_is_told_how_to_paste_before_the_prompt(set_up, monkeypatch, platform):
    monkeypatch.setattr(setup, "sys", SimpleNamespace(platform=platform))
    assert ("right-click" in set_up("a.token\n").partition("Paste the token")[0]) == (platform == "win32")


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize(("switch", "words"), [("is_public", "Anyone can add"), ("needs_code_grant", "Code Grant")])
def test_a_switch_left_on_is_pointed_out(set_up, switch, words, on):
    assert (words in set_up("a.token\n", **{switch: on})) == on
