"""Reading a dealing table as its players do."""

import re

from bot.demo.messages import alt
from tests.support.night import text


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
    return bool(alt(message) or re.search("[♠♥♦♣]", text(message)))


async def deal(night, *people, game="pinochle", **options):
    """Ruth deals to these people in the voice channel, or to all four."""
    await night.gather(*people)
    return await night.ruth.slash(f"{game} deal", **options)


async def reveal(night):
    await night.ruth.press(night.table, "Reveal")
    await night.walter.press(night.table, "Agree")


async def end(night):
    await night.ruth.press((await night.ruth.slash("table end")).message, "Yes, end it")
