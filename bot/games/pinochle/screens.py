"""What the two Pinochle tables show alike: the one that deals, and the one that plays."""

from collections.abc import Sequence

from bot.games.pinochle import sheets
from bot.games.pinochle.classic import classic_seed
from bot.screens.game import GameScreens
from bot.screens.names import Name
from bot.tables.kind import Facts
from bot.tables.types import V
from cardcore.pinochle.house import House
from cardcore.pinochle.scoring import Sheet


class PinochleScreens(GameScreens[House, Sheet, V]):
    def caveat(self, key: str) -> str:
        warning = "The classic dealer has only 65,536 deals, so a computer could work them out."
        return "" if classic_seed(key) is None else warning

    def next_label(self, rules: House, score: Sheet) -> str:
        return "Next deal" if score.winner(rules.rules) is None else "Rematch"

    def standing(self, rules: House, score: Sheet, names: Sequence[Name]) -> str:
        return sheets.standing(score, rules.rules, names) if score.entries else ""

    def stats_line(self, results: Sequence[Facts]) -> str:
        games, bids = [each["won_game"] for each in results], [each["made"] for each in results]
        finished = games.count(True) + games.count(False)
        best = max(results, key=lambda each: each["meld"])
        return (
            f"games won {games.count(True)} of {finished} · " if finished else ""
        ) + f"bids made {bids.count(True)}, set {bids.count(False)} · best meld {best['meld'] * best['scale']}"
