"""Who plays next, and which sheet and seats they must be given."""

from tests.support.evenings import reading
from tests.support.evenings.model.book import fits
from tests.support.evenings.model.sheets import (
    CHICAGO,
    CUTTHROAT,
    DOUBLE_DECK,
    DUPLICATE,
    FORMER,
    SINGLE_DECK,
    VARIANTS,
)
from tests.support.evenings.room import NAMES, expect, expect_same
from tests.support.evenings.steps.dealing import new_sheet

HOW_OFTEN = {DOUBLE_DECK: 5, CUTTHROAT: 3, SINGLE_DECK: 1, DUPLICATE: 2, CHICAGO: 3}


def _some_variant(chance, game=None):
    variants = [each for each in VARIANTS if game in (None, each.game)]
    return chance.choices(variants, [HOW_OFTEN[each] for each in variants])[0]


def earlier_groups(book, game):
    """A hand of each group that could sit down again, and is not at the table now."""
    now = set(book.table.players if book.table else ())
    hands = [hand for hand in book.hands if game in (None, hand.variant.game) and FORMER not in hand.players]
    hosted = [hand for hand in hands if all(reading.PLAYERS[each.account] in hand.players for each in hand.players)]
    return [hand for hand in hosted if set(hand.players) != now]


def next_group(evening, game, guests):
    """A variant and its players: a group that has played before, or the last one with a change."""
    chance, book = evening.chance, evening.book
    now = book.table.players if book.table else []
    earlier = [hand for hand in earlier_groups(book, game) if guests or not any(each.guest for each in hand.players)]
    if earlier and chance.random() < 0.4:
        hand = chance.choice(earlier)
        return hand.variant, chance.sample(hand.players, len(hand.players))
    variant = book.table.sheet.variant if now and chance.random() < 0.65 else _some_variant(chance, game)
    people = [player for player in now if player.account and not player.guest]
    people = chance.sample(people, len(people))[chance.random() < 0.8 :]
    newcomers = [reading.PLAYERS[name] for name in chance.sample(NAMES, len(NAMES))]
    people = [*people, *(each for each in newcomers if each not in people)][: variant.seats]
    if guests and chance.random() < 0.3:
        people[-1] = reading.PLAYERS[reading.GUESTS[people[0].account]]
    return variant, people


def own_sheet(book, variant, players):
    """The unfinished sheet that these people last played on, with their last hand on it."""
    last = book.last_together(variant, players)
    sheet = last and book.sheet_of(last)
    return (sheet, last) if sheet and sheet.has_score and sheet.winner is None else (None, None)


def sheet_dealt_on(evening, variant, players):
    """Any sheet but a new one or the table's own must be one that these people played on, in these seats."""
    book, sheet_id = evening.book, reading.sheet_id(evening.room.table)
    expect_same(set(seated := reading.players(evening.room.table)), set(players), "The players")
    if (sheet := next((each for each in book.sheets if each.id == sheet_id), None)) is None:
        return new_sheet(evening, variant), seated
    expect(sheet.variant is variant and sheet.winner is None, "The deal is on a finished sheet, or another game's")
    theirs = any(fits(hand.players, seated) for hand in sheet.hands)
    expect(theirs or (book.table and book.table.sheet is sheet), "The deal is on another group's sheet, or seats")
    return sheet, seated


def check_together_again(book, variant, sheet, seated):
    own, last = own_sheet(book, variant, seated)
    if own:
        expect(sheet is own, f"The group left off at {own.totals}, and is given another sheet")
        expect(fits(last.players, seated), f"The group sat as {last.players}, and now sits as {seated}")
