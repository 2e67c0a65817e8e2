"""Muddled evenings against a paper model. `benchmarks/evenings.py` runs many more."""

import re
from pathlib import Path

import pytest

from tests.support.evenings import leaks, model
from tests.support.evenings.evening import run_evening
from tests.support.evenings.put_back import FAULTS
from tests.support.evenings.steps import changing, dealing, entries, scoring, seats

SWAPS = {seats.hand_over: 3, seats.take_seat_back: 2}
# For each fault, steps that soon meet it, and how it shows.
PROVOKING = {
    "meld-from-new-deal": (
        {scoring.score: 4, dealing.next_deal: 2, entries.undo: 2, scoring.score_late: 8},
        "Nobody is told of the change|totals|/stats|CSV",
    ),
    "stand-ins-score": (
        {scoring.score: 20, changing.change_players: 1, changing.regulars_return: 20},
        "The group left off at",
    ),
    "stand-in-keeps-claim": (SWAPS, "may take a seat back"),
    "seen-hands-forgotten": (SWAPS, "cards of another's seat|second person is asked"),
}
LEAKS = {
    leaks.neighbours_hand_after_the_bid: "is shown cards that seat",
    leaks.hand_in_the_channel: "The channel is shown a hand",
    leaks.pinochle_hands: "Others' hands are shown unasked",
    leaks.bridge_hands: "Others' hands are shown unasked",
    leaks.meld: "Meld is shown before the bid",
    leaks.box: "The box is shown before the bid",
}


async def first_fault(steps, how_often):
    for seed in range(1, 20):
        if fault := (await run_evening(seed, steps, how_often)).fault:
            return fault
    return ""


@pytest.mark.parametrize("seed", [1, 2, 3])
async def test_an_evening_agrees_with_the_model(seed):
    outcome = await run_evening(seed)
    assert not outcome.fault, "\n".join([*outcome.log, outcome.fault])


@pytest.mark.parametrize("name", FAULTS)
async def test_a_fault_that_is_put_back_is_found(name):
    how_often, symptom = PROVOKING[name]
    with FAULTS[name]():
        assert re.search(symptom, await first_fault(10, how_often))


@pytest.mark.parametrize("leak", LEAKS)
async def test_a_screen_that_shows_too_much_is_found(leak):
    with leaks.leaking(leak):
        assert LEAKS[leak] in await first_fault(3, {scoring.score: 1, dealing.next_deal: 1})


def test_the_model_shares_no_code_with_the_product():
    source = "\n".join(path.read_text(encoding="utf-8") for path in Path(model.__file__).parent.glob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) (\S+)", source, re.MULTILINE))
    assert {name for name in imported if not name.startswith(model.__name__)} <= {"collections", "dataclasses"}
