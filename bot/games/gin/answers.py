"""Is this hand gin? The answer that Discord and the terminal share."""

from dataclasses import dataclass

from cardcore.cards import DECK, Cards, faces, without
from cardcore.gin.api import held
from cardcore.gin.melds import best_layout, deadwood_after
from cardcore.gin.sets import HAND_SIZE, gin_sets, winning_discards
from cardcore.gin.standard import KNOCK_LIMIT
from cardcore.gin.view import Rules


@dataclass(frozen=True)
class Verdict:
    text: str
    sets: tuple[Cards, ...]  # of ten cards; of eleven, what the first discard leaves
    discards: Cards  # those that win; by standard rules, those that leave the least deadwood, and none with big gin
    json: dict[str, object]
    deadwood: Cards = ()  # standard rules only


def check(cards: Cards, rules: Rules = Rules.GIN128) -> Verdict:
    """Whether ten cards are gin, and how, or which discards from eleven win. Standard rules add the deadwood."""
    best = "best" if rules == Rules.STANDARD else "winning"
    held(cards, (HAND_SIZE, HAND_SIZE + 1), f"Give 10 to check for gin, or 11 to find the {best} discard.")
    if rules == Rules.STANDARD:
        return _standard(cards)
    return _ten(cards) if len(cards) == HAND_SIZE else _eleven(cards)


def _ten(cards: Cards) -> Verdict:
    sets = gin_sets(cards)
    text = f"Gin: {_spread(sets)}." if sets else "Not gin: these cards do not form two sets of 3 and one of 4."
    return Verdict(text, sets, (), {"cards": cards, "gin": bool(sets), "sets": sets})


def _eleven(cards: Cards) -> Verdict:
    winners = winning_discards(cards)
    sets = gin_sets(without(cards, winners[:1]))
    if not winners:
        text = "No discard makes gin."
    elif len(winners) == 1:
        text = f"Discard {winners[0].face} for gin: {_spread(sets)}."
    else:
        text = f"Discard {_choice(winners)} for gin. Without {winners[0].face}: {_spread(sets)}."
    return Verdict(text, sets, winners, {"cards": cards, "winning_discards": winners, "sets": sets})


def _standard(cards: Cards) -> Verdict:
    big_gin = len(cards) > HAND_SIZE and not best_layout(cards).deadwood
    discards = _best_discards(cards) if len(cards) > HAND_SIZE and not big_gin else ()
    laid = best_layout(without(cards, discards[:1]))
    can_knock = laid.points <= KNOCK_LIMIT
    if not laid.deadwood:
        text = f"{'Big gin' if big_gin else 'Gin'}: {_spread(laid.melds)}."
    else:
        knock = "You can knock." if can_knock else f"To knock, you need {KNOCK_LIMIT} or less."
        melds = f"Melds: {_spread(laid.melds)}." if laid.melds else "No melds."
        text = f"{melds} Deadwood {laid.points}: {faces(laid.deadwood)}. {knock}"
    if discards:
        others = f" ({_choice(discards[1:])} would do as well)" if discards[1:] else ""
        text = f"Discard {discards[0].face}{others}. {text}"
    json: dict[str, object] = {
        "cards": cards,
        "deadwood": laid.points,
        "deadwood_cards": laid.deadwood,
        "sets": laid.melds,
        "can_knock": can_knock,
        "gin": not laid.deadwood,
    }
    if len(cards) > HAND_SIZE:
        winners = tuple(card for card, left in deadwood_after(cards).items() if not left)
        json |= {"big_gin": big_gin, "best_discards": discards, "winning_discards": winners}
    return Verdict(text, laid.melds, discards, json, laid.deadwood)


def _best_discards(cards: Cards) -> Cards:
    left = deadwood_after(cards)
    least = min(left.values())
    return tuple(sorted((card for card in DECK if left.get(card) == least), key=lambda card: -card.rank.low))


def _choice(cards: Cards) -> str:
    *others, last = (card.face for card in cards)
    return f"{', '.join(others)} or {last}" if others else last


def _spread(sets: tuple[Cards, ...]) -> str:
    return ", ".join(faces(cards) for cards in sets)
