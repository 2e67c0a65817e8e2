"""Duplicate and Chicago scoring, as docs/bridge.md gives them."""

from dataclasses import dataclass

STRAINS = ("C", "D", "H", "S", "NT")
# Who is vulnerable: 0 is North-South, and 1 East-West.
DUPLICATE_CYCLE = ("", "0", "1", "01", "0", "1", "01", "", "1", "01", "", "0", "01", "", "0", "1")
CHICAGO_CYCLE = ("", "1", "0", "01")


@dataclass(frozen=True)
class Result:
    declarer: int
    level: int
    strain: str
    doubled: int
    """0, 1 or 2."""
    tricks: int

    @property
    def over(self):
        return self.tricks - 6 - self.level

    @property
    def trick_value(self):
        return 20 if self.strain in ("C", "D") else 30

    @property
    def contract_points(self):
        return (self.level * self.trick_value + (10 if self.strain == "NT" else 0)) * 2**self.doubled

    def premiums(self, vulnerable):
        """For overtricks, slams, and making a doubled contract."""
        overtrick = self.doubled * (200 if vulnerable else 100) or self.trick_value
        slam = {6: (500, 750), 7: (1000, 1500)}.get(self.level, (0, 0))[vulnerable]
        return self.over * overtrick + slam + 50 * self.doubled

    def penalty(self, vulnerable):
        if not self.doubled:
            return -self.over * (100 if vulnerable else 50)
        each = [200] if vulnerable else [100, 200, 200]
        return self.doubled * sum([*each, *[300] * 13][: -self.over])


@dataclass
class Line:
    """What is written down for one board."""

    chicago: bool
    board: int
    opens_round: bool
    result: Result | None = None
    passed_out: bool = False

    @property
    def scored(self):
        return self.passed_out or self.result is not None

    written = scored

    def enter(self, result):
        """With no result, it was passed out."""
        self.result, self.passed_out = result, result is None

    def undo(self):
        self.result, self.passed_out = None, False


def opens_round(hands, board, dealer, restarted):
    """When the deal has been all the way round, or the boards are restarted at one that is not just dealt again."""
    if not hands:
        return True
    last = hands[-1]
    dealt_again = board == last.line.board and not (last.counts and last.line.result)
    return dealer < last.dealer or (restarted and not dealt_again)


def tally(hands):
    """The totals after each board. Nobody ever wins a sheet."""
    totals, part_scores, running = [0, 0], [0, 0], []
    for hand in hands:
        line, result = hand.line, hand.line.result
        if line.opens_round or not line.chicago:
            part_scores = [0, 0]
        if result and not hand.struck:
            side = result.declarer % 2
            cycle = CHICAGO_CYCLE[hand.dealer] if line.chicago else DUPLICATE_CYCLE[(line.board - 1) % 16]
            vulnerable = str(side) in cycle
            if result.over < 0:
                totals[1 - side] += result.penalty(vulnerable)
            else:
                part_scores[side] += result.contract_points
                bonus = 50 if not line.chicago else 100 if hand.dealer == 3 else 0
                if part_scores[side] >= 100:
                    bonus, part_scores = 500 if vulnerable else 300, [0, 0]
                totals[side] += result.contract_points + result.premiums(vulnerable) + bonus
        running.append(tuple(totals))
    return running, None
