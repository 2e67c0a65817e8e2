"""Agram's part of a score sheet."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.agram.kind import PLAYING
from bot.games.agram.score import Line, Score
from bot.screens.hands import Suits
from bot.screens.look_back import Page, dealt_page, trick_pages
from bot.screens.names import Name
from bot.screens.pictures.grids import Figures, Heading, figures
from bot.screens.pictures.words import Label
from bot.screens.sheets.scene import SheetLine, SheetScreens
from bot.tables import play
from bot.tables.deal import Deal
from bot.tables.kind import Facts
from cardcore.agram.game import RANKS, Agram, Rules
from cardcore.cards import Cards, by_suit
from cardcore.game import Seat

HANDS_WON = "Hands won"

AgramLine = SheetLine[Rules, Score, Line]


def in_order(hand: Cards) -> Suits:
    return by_suit(hand, RANKS)


class AgramSheets(SheetScreens[Rules, Score, Line]):
    record_headings = (Heading(HANDS_WON), Heading("Best streak"))

    def unit(self, rules: Rules) -> str:
        return HANDS_WON

    def describe(self, line: AgramLine) -> list[Figures]:
        if (winner := line.row.line.winner) is None:
            return [figures("Earlier hands", line.row.line.brought_forward)]
        return [Figures(Label(f"Deal {line.row.number}: ", line.names[winner], " won"))]

    def look_back(self, deal: Deal[Rules, Line], names: Sequence[Name], seat: Seat | None) -> list[Page]:
        if not isinstance(game := play.played_to_the_end(PLAYING, deal), Agram):
            return []
        dealt = [in_order(hand) for hand in Agram.deal(deal.cards, deal.dealer, deal.rules).hands]
        return [dealt_page(names, dealt), *trick_pages(names, seat, game.tricks, game.hands, in_order, Label())]

    def csv_row(self, line: AgramLine, sides: Sequence[Name]) -> dict[str, object]:
        winner = line.row.line.winner
        return {"Winner": "" if winner is None else line.names[winner].plain}

    def record(self, results: Sequence[Facts]) -> list[Figures]:
        hands = [each["won_hand"] for each in results]
        runs = [len(list(run)) for won, run in groupby(hands) if won]
        return [Figures(Label(), (f"{sum(runs)} of {len(hands)}", str(max(runs, default=0))))]
