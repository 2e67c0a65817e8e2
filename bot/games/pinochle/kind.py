"""What the two Pinochle tables share: the one that deals, and the one that plays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.pinochle import sheets
from bot.games.pinochle.classic import classic_seed, pinochle_cards
from bot.tables.kind import Facts, Kind, ViewT
from bot.tables.players import Name
from cardcore.cards import Cards
from cardcore.game import Seat
from cardcore.pinochle.house import House
from cardcore.pinochle.scoring import Result, Sheet
from cardcore.pinochle.variants import Variant


class PinochleKind(Kind[House, Sheet, ViewT]):
    game = "pinochle"
    rules_type = House
    score_type = Sheet

    def title(self, rules: House) -> str:
        return f"{rules.variant.label} Pinochle"

    def seats(self, rules: House) -> tuple[str, ...]:
        return tuple(seat.replace("Play", "Seat ") for seat in rules.variant.seats)

    def variants(self, rules: House) -> tuple[House, ...]:
        return tuple(replace(rules, variant=variant) for variant in Variant)

    def partner(self, rules: House, seat: Seat) -> Seat | None:
        return rules.rules.partner(seat)

    def cards(self, rules: House, key: str) -> Cards:
        return pinochle_cards(rules.variant, key)

    def caveat(self, key: str) -> str:
        warning = "The classic dealer has only 65,536 deals, so a computer could work them out."
        return "" if classic_seed(key) is None else warning

    def next_score(self, rules: House, score: Sheet) -> Sheet:
        return score if score.winner(rules.rules) is None else Sheet()

    def next_label(self, rules: House, score: Sheet) -> str:
        return "Next deal" if score.winner(rules.rules) is None else "Rematch"

    def standing(self, rules: House, score: Sheet, names: Sequence[Name]) -> str:
        return sheets.standing(score, rules.rules, names) if score.entries else ""

    def facts(self, rules: House, score: Sheet) -> Mapping[int, Sequence[Facts]]:
        played, winner = [entry for entry in score.entries if entry.bid], score.winner(rules.rules)
        return {
            entry.number: [
                {
                    "meld": entry.melds[seat] if entry.melds else 0,
                    "scale": rules.rules.scale,
                    "made": entry.result is Result.MADE if entry.bid and entry.bid.seat == seat else None,
                    "won_game": rules.rules.side(seat) == winner
                    if winner is not None and entry is played[-1]
                    else None,
                }
                for seat in range(rules.rules.seats)
            ]
            for entry in played
        }

    def stats_line(self, results: Sequence[Facts]) -> str:
        games, bids = [each["won_game"] for each in results], [each["made"] for each in results]
        finished = games.count(True) + games.count(False)
        best = max(results, key=lambda each: each["meld"])
        return (
            f"games won {games.count(True)} of {finished} · " if finished else ""
        ) + f"bids made {bids.count(True)}, set {bids.count(False)} · best meld {best['meld'] * best['scale']}"
