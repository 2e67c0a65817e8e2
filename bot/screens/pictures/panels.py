"""Panels for games in play: a trick on the table, and a sheet of figures. `panel_layout` arranges them."""

from dataclasses import dataclass

from bot.screens.pictures.picture import Label, Panel, Wording
from cardcore.cards import Card

_NO_CAPTION = Label("")
_LATEST = 6  # The rows that are still read out when a whole sheet is too long.


@dataclass(frozen=True)
class Spot:
    """One seat's place in a trick."""

    label: Label
    card: Card | None = None
    winning: bool = False
    to_play: bool = False

    def words(self, wording: Wording) -> str:
        empty = "to play" if self.to_play else "no card"
        shown = self.card.words + " (winning)" * self.winning if self.card else empty
        return ": ".join(filter(None, (self.label.words(wording), shown)))


@dataclass(frozen=True)
class Baize(Panel):
    """A trick on the table."""

    spots: tuple[Spot, ...]
    """Two to five, clockwise from the bottom."""
    caption: Label = _NO_CAPTION

    def __post_init__(self) -> None:
        if not 2 <= len(self.spots) <= 5:
            raise ValueError(f"A table has 2 to 5 spots, not {len(self.spots)}.")

    def words(self, wording: Wording) -> str:
        spots = "; ".join(spot.words(wording) for spot in self.spots)
        return ". ".join(filter(None, (self.caption.words(wording).rstrip("."), spots)))


@dataclass(frozen=True)
class Grid(Panel):
    """A score sheet or an auction. The first row is the header, and a row may stop short."""

    rows: tuple[tuple[Label, ...], ...]
    total: bool = False
    """Whether the last row stands out."""

    @property
    def columns(self) -> int:
        return max(map(len, self.rows), default=0)

    def words(self, wording: Wording) -> str:
        header, *body = [[cell.words(wording) for cell in row] for row in self.rows] or [[]]
        if body and wording is Wording.EACH_CARD:
            names = [[*header, *[""] * self.columns] for _ in body]
            if self.total:
                names[-1][0] = ""  # "Total" is not a value in the first column.
            lines = [
                ", ".join(f"{name} {cell}".strip() for name, cell in zip(*pair, strict=False) if cell)
                for pair in zip(names, body, strict=True)
            ]
        else:
            lines = [", ".join(cell or "blank" for cell in row) for row in (header, *body)]
        if wording is Wording.COUNTED and len(body) > _LATEST:
            lines[1:-_LATEST] = ["earlier rows left out"]
        return "; ".join(filter(None, lines))


@dataclass(frozen=True)
class Compass(Panel):
    """A hand diagram: a block of lines at North, East, South and West. A block's first line is its heading."""

    blocks: tuple[tuple[Label, ...], ...]

    def words(self, wording: Wording) -> str:
        return ". ".join("; ".join(line.words(wording) for line in block) for block in self.blocks)
