"""The ACSL contest question: given the card led and the dealer's hand, which card does the dealer play?"""

from dataclasses import dataclass
from enum import StrEnum

from cardcore.cards import Card, Cards, Suit
from cardcore.game import Refusal

MAX_HAND = 51


class Rule(StrEnum):
    """The contest's divisions. They differ only when the dealer cannot follow suit."""

    INTERMEDIATE = "intermediate"
    JUNIOR = "junior"
    SENIOR = "senior"


@dataclass(frozen=True)
class Answer:
    card: Card | None  # None is the junior rule's NONE
    position: int | None  # in the hand, from 0; the first copy of a repeated card
    why: str


def answer(lead: Card, hand: Cards, rule: Rule) -> Answer:
    """The lowest card of the suit above the lead; else the lowest of the suit; else as the rule says. Aces are low."""
    if not hand:
        raise Refusal(f"The dealer has no cards: give the card led, then a hand of 1 to {MAX_HAND} cards.")
    if len(hand) > MAX_HAND:
        raise Refusal(f"The dealer's hand has {len(hand)} cards, and the most is {MAX_HAND}.")
    card, why = _choose(lead, sorted(hand, key=lambda card: card.rank.low), rule)
    return Answer(card, hand.index(card) if card else None, why)


def _choose(lead: Card, rising: list[Card], rule: Rule) -> tuple[Card | None, str]:
    suit = lead.suit.word
    following = [card for card in rising if card.suit is lead.suit]
    for card in following:
        if card.rank.low > lead.rank.low:
            return card, f"{card.face} is the lowest of the dealer's {suit} that beats {lead.face}."
    if following:
        card = following[0]
        aces = " (aces are low)" if card.rank.low == 1 else ""
        return card, f"None of the dealer's {suit} beats {lead.face}, so he plays the lowest, {card.face}{aces}."
    if rule == Rule.JUNIOR:
        return None, f"The dealer has no {suit}, so by the junior rule the answer is NONE."
    lowest = [card for card in rising if card.rank is rising[0].rank]
    card, tie = lowest[0], "the first listed of that rank"
    if rule == Rule.SENIOR:
        card = min(lowest, key=lambda card: list(Suit).index(card.suit))
        tie = "as ties go clubs, diamonds, hearts, spades"
    ending = f", {tie}." if len(set(lowest)) > 1 else "."
    return card, f"The dealer has no {suit}, so he plays his lowest card, {card.face}{ending}"
