"""The public way to Pinochle's deals and meld, by each variant's standard rules."""

from collections import Counter
from collections.abc import Iterable

from cardcore.cards import Card, Cards, Suit
from cardcore.game import Refusal
from cardcore.given import given_cards, one_of, whole_number
from cardcore.pinochle import classic
from cardcore.pinochle.meld import Meld, check_held, count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant


def find_meld(hand: Iterable[Card], trump: Suit | None, variant: Variant) -> Meld:
    """The meld in a hand or a part of one. With no trump, there is no run, royal marriage or dix."""
    cards, variant = given_cards(hand), one_of(Variant, variant, "a variant")
    check_held(cards, variant)
    return count_meld(cards, None if trump is None else one_of(Suit, trump, "a suit"), Rules.standard(variant))


def classic_deal(variant: Variant, seed: int) -> Cards:
    """The whole deck as the BASIC programs dealt it. Its key is `classic SEED`."""
    seed = whole_number(seed, -classic.LARGEST_SEED, classic.LARGEST_SEED, "A classic seed")
    return classic.classic_deal(one_of(Variant, variant, "a variant"), seed)


def deal_hands(variant: Variant, dealt: Iterable[Card]) -> dict[str, Cards]:
    """Each seat's cards from a whole deck as dealt, and in cutthroat the `Box`."""
    cards, variant = given_cards(dealt), one_of(Variant, variant, "a variant")
    if Counter(cards) != Counter(deck := variant.deck):
        raise Refusal(f"Those are not the {len(deck)} cards of {variant.label.lower()} Pinochle.")
    hands, box = variant.hands(cards)
    return dict(zip(variant.seats, hands, strict=True)) | ({"Box": box} if box else {})
