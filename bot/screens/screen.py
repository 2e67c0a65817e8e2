"""What a message shows, as plain values that know nothing of discord.py."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.screens.pictures.picture import Picture
from bot.tables.jobs import RunJob
from cardcore.cards import Suit

ROW_WIDTH = 5


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()  # blue: what the player most likely wants
    GO = auto()  # green: ready, agree, win
    STOP = auto()  # red: ends or gives up something


@dataclass(frozen=True)
class Button:
    label: str
    verb: str = ""
    arg: str = ""
    tone: Tone = Tone.PLAIN
    suit: Suit | None = None
    disabled: bool = False
    url: str | None = None
    table: str | None = None
    """The table or sheet that it leads to, if that is not its message's."""


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    """A list to pick from. With no choices, it lists the server's members."""

    prompt: str
    verb: str
    choices: tuple[Choice, ...] = ()
    arg: str = ""
    most: int = 1
    table: str | None = None


Controls = tuple[Button, ...] | Menu


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


@dataclass(frozen=True)
class Screen:
    text: str
    picture: Picture | None = None
    rows: tuple[Controls, ...] = ()
    downloads: tuple[Download, ...] = ()
    prompt: str = ""
    """Between the picture and the buttons."""
    small_print: str = ""
    """Below the buttons."""
    pings: tuple[int, ...] = ()
    """The only accounts that a mention in a new message rings."""
    plain: bool = False
    """Send it as ordinary text and buttons, which a phone's notification can quote. A layout's is blank."""


@dataclass(frozen=True)
class Public:
    """A screen that anyone may see."""

    screen: Screen


@dataclass(frozen=True)
class Private:
    """A screen for one account's eyes."""

    account: int
    screen: Screen


@dataclass(frozen=True)
class Blank:
    """One thing that a form asks for: typed, or picked if it has choices."""

    name: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = True
    longest: int = 40
    most: int = 1
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True)
class Form:
    title: str
    verb: str
    blanks: tuple[Blank, ...]
    arg: str = ""


@dataclass(frozen=True)
class BackgroundReply:
    """An aside that has to be worked out in a worker."""

    answer: Callable[[RunJob], Awaitable[Screen]]
    meanwhile: str = ""
    """Shown at once, for work that may take many seconds."""
    is_hint: bool = False
    """True if the hand then counts as helped."""


Aside = Screen | Form | BackgroundReply

GO_BACK = Button("No, go back", "dismiss")


def in_rows(buttons: Sequence[Button], width: int = ROW_WIDTH) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def lines(*parts: str | Iterable[str] | None) -> str:
    """Message text from lines and lists of lines, leaving out the empty ones."""
    flat = [line for part in parts if part for line in ([part] if isinstance(part, str) else part)]
    return "\n".join(line for line in flat if line)


def unbroken(text: str) -> str:
    """Words that a narrow screen keeps on one line."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def question(text: str, *answers: Button) -> Screen:
    """Ask first. The last button always leaves things as they are."""
    return Screen(text, rows=((*answers, GO_BACK),))
