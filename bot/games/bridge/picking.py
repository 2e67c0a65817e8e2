"""The steps that enter a bridge result by buttons: declarer, contract, and how it went."""

from dataclasses import replace

from bot.screens.picking import Draft, number_in
from bot.screens.screen import Screen, in_rows, with_suit
from bot.tables.commands.base import UnknownButton
from cardcore.bridge.auction import BIDS
from cardcore.bridge.contract import TRICKS, Contract, Result, Strain
from cardcore.bridge.scorepad import scored
from cardcore.game import Seat

_SLAMS = "slams"
"""They have a page of their own, since 35 contracts in 7 rows are more than Discord's 40 components."""
_DOUBLES = {1: "Doubled", 2: "Redoubled"}
_CONTRACTS = {
    str(contract): contract for bid in BIDS.values() for contract in (replace(bid, doubled=n) for n in (0, *_DOUBLES))
}


def _contract(draft: Draft, declarer: Seat) -> Screen:
    levels = (6, 7) if draft.page == _SLAMS else (1, 2, 3, 4, 5)
    bids = [Contract(level, strain) for level in levels for strain in Strain]
    return draft.step(
        f"{draft.line.names[declarer]} declared",
        "What was the contract?",
        in_rows([draft.choose(with_suit(bid.face), bid) for bid in bids]),
        *(() if draft.page else (draft.turn_to("A slam…", _SLAMS),)),
    )


def _outcome(draft: Draft, declarer: Seat, contract: Contract) -> Screen:
    def move(over: int) -> str:
        return scored(draft.line.row.number, Result(contract, declarer, contract.needed + over))

    plain = replace(contract, doubled=0)
    doubles = tuple(
        draft.choose_instead(f"✓ {label}", plain)
        if contract.doubled == doubled
        else draft.choose_instead(label, replace(contract, doubled=doubled))
        for doubled, label in _DOUBLES.items()
    )
    made = [draft.enter(f"+{over}" if over else "Made", move(over)) for over in range(TRICKS - contract.needed + 1)]
    down = [draft.enter(f"Down {under}", move(-under)) for under in range(1, contract.needed + 1)]
    said = f"{plain.face} {_DOUBLES[contract.doubled].lower()}" if contract.doubled else plain.face
    return draft.step(
        f"{said} by {draft.line.names[declarer]}",
        "How did it go?",
        (doubles, *in_rows(made, 4), *in_rows(down, 3)),
        note="" if contract.doubled else "-# If it was doubled, press that first.",
    )


def result_step(draft: Draft) -> Screen:
    if not draft.chosen:
        return draft.step(
            "", "Who declared?", draft.players(), draft.enter("Passed out", scored(draft.line.row.number, None))
        )
    declarer = number_in(draft.chosen[0], range(len(draft.line.names)))
    match draft.chosen[1:]:
        case ():
            return _contract(draft, declarer)
        case (word,) if word in _CONTRACTS:
            return _outcome(draft, declarer, _CONTRACTS[word])
    raise UnknownButton
