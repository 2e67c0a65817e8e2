"""Is this hand gin? The answer that Discord and the terminal share."""

from collections import Counter
from dataclasses import dataclass

from cardcore.cards import Cards, faces, without
from cardcore.game import Refusal
from cardcore.gin.sets import HAND_SIZE, gin_sets, winning_discards


@dataclass(frozen=True)
class Verdict:
    text: str
    sets: tuple[Cards, ...]  # of ten cards; of eleven, what the first winning discard leaves
    winning_discards: Cards
    json: dict[str, object]


def check(cards: Cards) -> Verdict:
    """Whether ten cards are gin, and how, or which discards from eleven win."""
    if len(cards) not in (HAND_SIZE, HAND_SIZE + 1):
        count = "1 card" if len(cards) == 1 else f"{len(cards)} cards"
        raise Refusal(f"That is {count}. Give 10 to check for gin, or 11 to find the winning discard.")
    card, copies = Counter(cards).most_common(1)[0]
    if copies > 1:
        raise Refusal(f"{card.face} is there more than once, and Gin is played with one deck.")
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
        choice = f"{', '.join(card.face for card in winners[:-1])} or {winners[-1].face}"
        text = f"Discard {choice} for gin. Without {winners[0].face}: {_spread(sets)}."
    return Verdict(text, sets, winners, {"cards": cards, "winning_discards": winners, "sets": sets})


def _spread(sets: tuple[Cards, ...]) -> str:
    return ", ".join(faces(cards) for cards in sets)
