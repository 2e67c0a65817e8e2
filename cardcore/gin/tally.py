"""The score of a match."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.game import Seat
from cardcore.gin.view import Outcome

GAME = 100
GAME_BONUS, BOX_BONUS, SHUTOUT_BONUS = 100, 25, 100


@dataclass(frozen=True)
class Tally:
    """By seat. Gin 128 counts only hands; the standard game runs to 100 points."""

    won: tuple[int, ...] = (0, 0)
    ties: int = 0
    points: tuple[int, ...] = (0, 0)

    def after(self, outcome: Outcome) -> Self:
        return self.scoring(outcome.winner, outcome.points)

    def scoring(self, winner: Seat | None, points: int) -> Self:
        if winner is None:
            return replace(self, ties=self.ties + 1)
        won = tuple(count + (seat == winner) for seat, count in enumerate(self.won))
        totals = tuple(total + points * (seat == winner) for seat, total in enumerate(self.points))
        return replace(self, won=won, points=totals)

    @property
    def winner(self) -> Seat | None:
        return next((seat for seat, points in enumerate(self.points) if points >= GAME), None)

    def final_sheet(self) -> dict[str, tuple[int, ...]]:
        """A finished game's lines, the total last."""
        seats, winner = range(len(self.won)), self.winner
        sheet = {
            "Points": self.points,
            "Game": tuple(GAME_BONUS * (seat == winner) for seat in seats),
            "Boxes": tuple(BOX_BONUS * hands for hands in self.won),
            "Shutout": tuple(SHUTOUT_BONUS * (seat == winner and not self.won[1 - seat]) for seat in seats),
        }
        return sheet | {"Total": tuple(sum(line[seat] for line in sheet.values()) for seat in seats)}
