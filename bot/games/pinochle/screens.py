"""What the two Pinochle tables show alike: the one that deals, and the one that plays."""

from bot.games.pinochle.classic import classic_seed
from bot.games.pinochle.score import Score
from bot.games.pinochle.sheets import PinochleSheets
from bot.screens.game import GameScreens
from bot.tables.types import V
from cardcore.pinochle.house import House


class PinochleScreens(GameScreens[House, Score, V]):
    sheets = PinochleSheets()

    def caveat(self, key: str) -> str:
        warning = "The classic dealer has only 65,536 deals, so a computer could work them out."
        return "" if classic_seed(key) is None else warning

    def next_label(self, rules: House, score: Score) -> str:
        return "Next deal" if score.standing.winner is None else "Rematch"
