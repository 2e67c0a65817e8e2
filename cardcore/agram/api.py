"""The public way to the contest question."""

from collections.abc import Iterable

from cardcore.agram import question
from cardcore.agram.question import Answer, Rule
from cardcore.cards import Card
from cardcore.given import given_cards, one_of


def answer(lead: Card, hand: Iterable[Card], rule: Rule = Rule.INTERMEDIATE) -> Answer:
    """Which card the dealer plays from his hand to the card led, and why."""
    return question.answer(one_of(Card, lead, "a card"), given_cards(hand), one_of(Rule, rule, "a rule"))
