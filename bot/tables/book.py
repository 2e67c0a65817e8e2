"""The score book: sheets of rows. Totals, winners and records are all worked out from the rows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.tables.deal import Deal, Row
from bot.tables.kind import Kind
from bot.tables.types import R, S


@dataclass(frozen=True)
class Sheet(Generic[R]):
    id: str
    rows: tuple[Row[R, Any], ...]
    """Oldest first. There is at least one."""

    @property
    def last(self) -> Row[R, Any]:
        return self.rows[-1]


class ScoreBook(ABC):
    """What a command may look up, as committed. A scope is `Table.scope`."""

    @abstractmethod
    def last_number(self, scope: str) -> int: ...

    @abstractmethod
    def rows(self, kind: Kind[R, Any, Any], sheet: str) -> list[Row[R, Any]]:
        """Oldest first."""

    @abstractmethod
    def deal(self, kind: Kind[R, Any, Any], scope: str, number: int) -> Deal[R, Any] | None: ...

    @abstractmethod
    def latest_rows(self, kind: Kind[R, Any, Any], scope: str) -> list[Row[R, Any]]:
        """The last row of each of a few recent sheets, the latest first."""

    @abstractmethod
    def sheets_with(self, kind: Kind[R, Any, Any], scope: str, accounts: Collection[int]) -> list[Sheet[R]]:
        """The latest sheets on which all of these accounts have played, and a few recent others. The latest first."""


class AmendedBook(ScoreBook):
    """The book as it will be once these deals of one scope are committed."""

    def __init__(self, book: ScoreBook, deals: Iterable[Deal[Any, Any]]) -> None:
        self._book, self._deals = book, {deal.number: deal for deal in deals}

    def _amended(self, row: Row[R, Any]) -> Row[R, Any]:
        return self._deals.get(row.number, row)

    def last_number(self, scope: str) -> int:
        return self._book.last_number(scope)

    def rows(self, kind: Kind[R, Any, Any], sheet: str) -> list[Row[R, Any]]:
        return [self._amended(row) for row in self._book.rows(kind, sheet)]

    def deal(self, kind: Kind[R, Any, Any], scope: str, number: int) -> Deal[R, Any] | None:
        return self._deals.get(number) or self._book.deal(kind, scope, number)

    def latest_rows(self, kind: Kind[R, Any, Any], scope: str) -> list[Row[R, Any]]:
        return [self._amended(row) for row in self._book.latest_rows(kind, scope)]

    def sheets_with(self, kind: Kind[R, Any, Any], scope: str, accounts: Collection[int]) -> list[Sheet[R]]:
        sheets = self._book.sheets_with(kind, scope, accounts)
        return [Sheet(sheet.id, tuple(map(self._amended, sheet.rows))) for sheet in sheets]


def score_after(kind: Kind[R, S, Any], rules: R, rows: Iterable[Row[R, Any]]) -> S:
    score = kind.scoring.opening(rules)
    for row in rows:
        score = kind.scoring.after(score, row)
    return score


def score_before(kind: Kind[R, S, Any], deal: Row[R, Any], rows: Iterable[Row[R, Any]]) -> S:
    return score_after(kind, deal.rules, (row for row in rows if row.number < deal.number))


def has_score(kind: Kind[R, Any, Any], rows: Iterable[Row[R, Any]]) -> bool:
    return any(kind.scoring.has_points(row.line) for row in rows)


def in_words(figures: Sequence[int]) -> str:
    """Joined by a dash, or by "to" where a dash would stand beside a minus sign."""
    return (" to " if min(figures) < 0 else "–").join(f"{figure}".replace("-", "−") for figure in figures)
