"""What a result is worth."""

from bisect import bisect_right

from cardcore.bridge.board import Vulnerable
from cardcore.bridge.contract import Contract, Result, Strain

GAME = 100
PART_SCORE = 50
_IMP_STEPS = (
    20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600,
    750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000,
)  # fmt: skip


def _each_trick(strain: Strain) -> int:
    return 20 if strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def below_the_line(contract: Contract) -> int:
    """What the tricks bid and made count towards game."""
    return (
        contract.level * _each_trick(contract.strain) + 10 * (contract.strain is Strain.NOTRUMP)
    ) << contract.doubled


def above_the_line(contract: Contract, over: int, vulnerable: bool) -> int:
    """For a contract that was made: overtricks, a slam, and having been doubled."""
    overtrick = (200 if vulnerable else 100) * contract.doubled or _each_trick(contract.strain)
    slam = {6: 750 if vulnerable else 500, 7: 1500 if vulnerable else 1000}.get(contract.level, 0)
    return over * overtrick + slam + 50 * contract.doubled


def game_bonus(vulnerable: bool) -> int:
    return 500 if vulnerable else 300


def _penalty(contract: Contract, down: int, vulnerable: bool) -> int:
    if not contract.doubled:
        return down * (100 if vulnerable else 50)
    first = (200,) if vulnerable else (100, 200, 200)
    return (sum(first[:down]) + 300 * max(down - len(first), 0)) * contract.doubled


def score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """Declarer's score at duplicate."""
    over, below = tricks - contract.needed, below_the_line(contract)
    if over < 0:
        return -_penalty(contract, -over, vulnerable)
    return (
        below + above_the_line(contract, over, vulnerable) + (game_bonus(vulnerable) if below >= GAME else PART_SCORE)
    )


def score_ns(result: Result, vulnerable: Vulnerable) -> int:
    """North-South's score at duplicate."""
    points = score(result.contract, result.tricks, vulnerable.includes(result.declarer))
    return -points if result.declarer % 2 else points


def imps(difference: int) -> int:
    return bisect_right(_IMP_STEPS, abs(difference)) * (-1 if difference < 0 else 1)
