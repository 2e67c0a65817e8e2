"""The host's settings, from a TOML file and two environment variables. No message here quotes a value."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.reading import decode
from cardcore.game import Refusal

_APP = "cardnight"
_FILE = "config.toml"
_LARGEST_FILE = 100_000
_SLOWEST_PACE = 30
_VARIABLES = {"token": "DISCORD_TOKEN", "database": "CARDNIGHT_DATABASE"}
_QUOTES = "\"'‘’“”„«»"
_MOST_DOTS = 100
_COMMENT_OR_SCALAR = re.compile(r"""#|(?:[\w-]+|"[^"\\]*"|'[^']*')\s*=\s*[^\s\[{]""")
_RULES = {
    "token": "must be the bot's token from Discord's developer portal, in one piece and with nothing else",
    "database": "must be the path of a file, such as cardnight.sqlite3",
    "pace": f"must be a number of seconds from 0 to {_SLOWEST_PACE}, such as 1.5",
    "log_level": "must be debug, info, warning or error",
}


def _default_database() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False) / "cardnight.sqlite3"


class Settings(BaseSettings):
    """Made directly, it reads no file and no environment; `load_settings` does."""

    model_config = SettingsConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    token: SecretStr | None = None
    database: Path = Field(default_factory=_default_database)
    pace: float = Field(default=1.5, ge=0, le=_SLOWEST_PACE, allow_inf_nan=False)
    """Seconds between computer moves."""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = re.sub(r"(?i)^bot(\s+|$)", "", _bare(value))
        if not re.fullmatch(r"[A-Za-z0-9._-]*", token):
            raise ValueError("not a token")
        return token or None

    @field_validator("database", mode="before")
    @classmethod
    def _as_path(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if not (path := _bare(value)):
            return _default_database()
        if re.search(r"[\x00-\x1f]", path):
            raise ValueError("not a path")
        return os.path.expanduser(path)  # noqa: PTH111 (pathlib's raises on an unknown user)

    @field_validator("pace", mode="before")
    @classmethod
    def _not_a_switch(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("not a number")
        return value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return (value.strip().upper() or "INFO") if isinstance(value, str) else value


def config_path(path: Path | None = None) -> Path:
    """The file in use: the one named, else the current folder's, else the user's, which is where a new one goes."""
    if path:
        return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111
    here = Path.cwd() / _FILE
    return here if here.exists() else platformdirs.user_config_path(_APP, appauthor=False) / _FILE


def load_settings(path: Path | None = None) -> Settings:
    """The file's settings, if there is a file, overridden by DISCORD_TOKEN and CARDNIGHT_DATABASE."""
    file = config_path(path)
    saved = _read(file, required=path is not None)
    given: dict[str, Any] = {
        name: value for name, variable in _VARIABLES.items() if _bare(value := os.environ.get(variable, ""))
    }
    for name in saved:
        if name not in Settings.model_fields:
            # An odd name may be a token pasted in the wrong place.
            which = f'a setting "{name}"' if re.fullmatch(r"[a-z_ ]{1,20}", name) else "a setting"
            raise Refusal(f"{file} has {which} that is not one of these: {', '.join(Settings.model_fields)}.")
    try:
        settings = Settings(**saved | given)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        where = _VARIABLES[name] if name in given else f'The setting "{name}" in {file}'
        raise Refusal(f"{where} {_RULES[name]}.") from None
    folder = Path.cwd() if "database" in given else file.parent
    return settings.model_copy(update={"database": folder / settings.database})


def _bare(text: str) -> str:
    """Without the spaces, invisible characters and pair of quotes that come along when text is pasted."""
    text = re.sub("[\u200b\u200e\u200f\u202a\u202c\u2060\ufeff]", "", text).strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES else text


def _read(file: Path, required: bool) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
    except FileNotFoundError:
        if required:
            raise Refusal(f"There is no settings file at {file}.") from None
        return {}
    except OSError as error:
        raise Refusal(f"The settings file {file} cannot be read: {error.strerror}.") from None
    if len(data) > _LARGEST_FILE:
        raise Refusal(f"{file} is over {_LARGEST_FILE // 1000} kB, too large to be a settings file.")
    try:
        text = decode(data)
    except Refusal:
        raise Refusal(f"{file} is not a plain text file of settings, like config.example.toml.") from None
    saved: dict[str, Any] = {}
    # A line at a time, as no setting needs more: TOML's own messages are cryptic, and could quote the token.
    for number, line in enumerate(text.split("\n"), 1):
        try:
            found = _parsed(_mended(line))
        except (ValueError, RecursionError):
            raise Refusal(
                f'Line {number} of {file} should be a setting, such as pace = 1.5 or log_level = "info".'
            ) from None
        for written, value in found.items():
            if (name := written.lower().replace("-", "_")) in saved:
                raise Refusal(f"Line {number} of {file} repeats an earlier setting, so delete one of the two.")
            saved[name] = value
    return saved


def _parsed(line: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a dotted key, and no setting has one.
    if line.count(".") > _MOST_DOTS and not _COMMENT_OR_SCALAR.match(line):
        raise ValueError("not a setting")
    return tomllib.loads(line)


def _mended(line: str) -> str:
    """The line as TOML, though it has curly quotes or none, or a Windows path with single backslashes."""
    found = re.fullmatch(r"([\w-]+)\s*=\s*(.*)", line := _bare(line))
    if not found:
        return "" if re.fullmatch(r"```\w*", line) else line  # A code fence comes along when copied from a chat.
    name, rest = found.groups()
    if quoted := re.fullmatch(rf"([{_QUOTES}])(.*?)[{_QUOTES}]\s*(#.*)?", rest):
        opening, text = quoted[1], quoted[2]
        escapes_only = "\\" not in re.sub(r'\\(\\|"|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})', "", text)
        if rest.startswith(("'''", '"""')):
            return line
        if opening == '"' and escapes_only:
            return f'{name} = "{text}"'
    elif rest.startswith((*_QUOTES, "[", "{")) or name.lower() == "pace":
        return line
    else:
        text = re.sub(r"(^|\s)#.*", "", rest)
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'{name} = "{escaped}"'
