"""Reading a dealing table as its players do."""

import re

from bot.demo.messages import alt
from tests.support.night import buttons, pictured, text


def seats(message):
    """Who sits where, in the order of the seats."""
    return re.findall(r"^(?:North|East|South|West|Seat \d): \*?(\w+)", text(message), re.MULTILINE)


def dealer(message):
    return re.search(r"^[\w ]+: (\w+).* · dealer", text(message), re.MULTILINE)[1]


def fingerprint(message):
    return re.search(r"Fingerprint (\S+)", text(message))[1]


def hand(message):
    """The cards in a private screen's text, like `10♥`, in the order shown."""
    rows = re.findall(r"^([♠♥♦♣]) (.+) – (\d+) cards?$", text(message), re.MULTILINE)
    assert all(len(ranks.split()) == int(count) for _, ranks, count in rows)
    return [rank + suit for suit, ranks, _ in rows for rank in ranks.split()]


def shows_cards(message):
    """In its text, its picture or its alt text. Even a suit on its own counts."""
    named = re.search("[♠♥♦♣]", text(message)) or re.search("spades|hearts|diamonds|clubs", alt(message))
    return bool(named or pictured(message))


def holdings(message):
    """By its label, each line of cards that is laid out by suits, like `The box: ♠ K Q ♥ 9`."""
    found = re.findall(r"^(.+): ((?:[♠♥♦♣](?: (?:10|[AKQJ2-9]))+\s?)+)$", text(message), re.MULTILINE)
    return {
        label: [rank + suit for suit, ranks in re.findall("([♠♥♦♣])([^♠♥♦♣]+)", held) for rank in ranks.split()]
        for label, held in found
    }


async def deal(night, *people, game="pinochle", **options):
    """Ruth deals to these people in the voice channel, or to all four."""
    await night.gather(*people)
    return await night.ruth.slash(f"{game} deal", **options)


async def next_deal(night, person=None, screen=None):
    """Without scoring the hand."""
    person = person or night.ruth
    screen = screen or night.table
    if "Next deal" not in buttons(screen):
        screen = (await person.press(screen, "More…")).message
    asks = ":ask:" in buttons(screen)["Next deal"].custom_id
    answer = await person.press(screen, "Next deal")
    return await person.press(answer.message, "Yes, deal") if asks else answer


async def change_players(night, *people, button):
    await night.ruth.press(night.table, "Change players")
    await night.ruth.choose(night.table, "Pick who sits", *people)
    await night.ruth.press(night.table, next(label for label in buttons(night.table) if label.startswith(button)))


async def reveal(night):
    await night.ruth.press(night.table, "Reveal")
    await night.walter.press(night.table, "Agree")


async def end(night):
    await night.ruth.press((await night.ruth.slash("table end")).message, "Yes, end it")
