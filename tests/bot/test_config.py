import re
from pathlib import Path

import platformdirs
import pytest

from bot.config import Settings, config_path, load_settings
from cardcore.game import Refusal

TOKEN = "sample-0123456789.not_a.real-token"
CLEAN = f'token = "{TOKEN}"\ndatabase = "Zoë’s night.db" # ours\npace = 2.5\nlog_level = "DEBUG"\n'


@pytest.fixture(autouse=True)
def _empty_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("CARDNIGHT_DATABASE", raising=False)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: tmp_path / "user")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")


def saved(text, encoding="utf-8", name="elsewhere/night.toml"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def test_nothing_is_needed(tmp_path):
    assert load_settings(None) == Settings(token=None, database=tmp_path / "data/cardnight.sqlite3", pace=1.5)


def test_the_current_folder_comes_before_the_users(tmp_path):
    assert config_path(None) == tmp_path / "user/config.toml"
    saved("pace = 1", name="user/config.toml")
    assert load_settings(None).pace == 1
    saved("pace = 2", name="config.toml")
    assert load_settings(None).pace == 2
    assert load_settings(saved("pace = 3")).pace == 3


def test_two_variables_override_the_file_and_nothing_else_does(tmp_path, monkeypatch):
    for name, value in {"DISCORD_TOKEN": " Bot other ", "CARDNIGHT_DATABASE": "env.db", "PACE": "9"}.items():
        monkeypatch.setenv(name, value)
    expected = Settings(token="other", database=tmp_path / "env.db", pace=2.5, log_level="DEBUG")
    assert load_settings(saved(CLEAN)) == expected
    assert (Settings().token, Settings().pace) == (None, 1.5)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load_settings(saved(CLEAN)).token.get_secret_value() == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", "two words")
    with pytest.raises(Refusal, match=r"^DISCORD_TOKEN must be"):
        load_settings(None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n") + "\x1a",
        re.sub('"(.*)"', r"“\1”", CLEAN),
        re.sub('"(.*)"', r"‘\1’", CLEAN),
        CLEAN.replace('"', ""),
        CLEAN.replace(TOKEN, f" Bot {TOKEN}\xa0"),
        CLEAN.replace("token =", " Token=").replace("log_level", "log-level").replace("DEBUG", "debug"),
        f"```toml\n{CLEAN}```",
    ],
)
def test_files_as_people_save_them(tmp_path, text, encoding):
    settings = load_settings(saved(text, encoding))
    assert settings == Settings(
        token=TOKEN, database=tmp_path / "elsewhere/Zoë’s night.db", pace=2.5, log_level="DEBUG"
    )
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize("written", [r'"C:\temp\new.db"', r'"C:\\temp\\new.db"', r"'C:\temp\new.db'"])
def test_windows_paths_keep_their_backslashes(written):
    assert str(load_settings(saved(f"database = {written}")).database).endswith(r"C:\temp\new.db")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'tokn = "{TOKEN}"', 'a setting "tokn" that is not one of'),
        (f'{TOKEN.replace(".", "")} = ""', "a setting that is not one of"),
        (f'_env_file = "{TOKEN}"', "not one of"),
        (f'\ntoken = "{TOKEN}', "Line 2"),
        (TOKEN, "Line 1"),
        ("{\\rtf1 " + TOKEN, "not a plain text file"),
        (f'token = ""\ntoken = "{TOKEN}"', "Line 2 .* repeats"),
        (f'token = "{TOKEN} oops"', '"token" .* in one piece'),
        (f'token = ["{TOKEN}"]', '"token"'),
        (f'log_level = "{TOKEN}"', "debug, info, warning or error"),
        *((f"pace = {value}", "from 0 to 30") for value in ("-1", "31", "nan", "true", f'"{TOKEN}"')),
        pytest.param("#" * 100_001, "too large", id="large"),
    ],
)
def test_a_wrong_setting_gets_one_sentence_without_the_token(text, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        load_settings(saved(text))
    assert not re.search("0123456789|\n", str(refused.value))


def test_a_named_file_must_be_there(tmp_path):
    with pytest.raises(Refusal, match="no settings file"):
        load_settings(Path("missing.toml"))
    with pytest.raises(Refusal, match="cannot be read"):
        load_settings(tmp_path)


def test_the_example_shows_every_setting_at_its_default(tmp_path):
    example = (Path(__file__).parents[2] / "config.example.toml").read_text(encoding="utf-8")
    assert load_settings(saved(example)) == Settings()
    assert re.findall(r"(?m)^(?:# )?(\w+) = ", example) == list(Settings.model_fields)
    assert load_settings(saved(re.sub(r"# (\w+ = )", r"\1", example), name="data/config.toml")) == Settings()
