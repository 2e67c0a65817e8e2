"""Keeping score at a Pinochle dealing table, as its players do."""

import re

from tests.support.night import buttons, text


async def desk(night, label=None):
    """Ruth opens the score, and presses a button there."""
    answer = await night.ruth.slash("pinochle score")
    return await night.ruth.press(answer.message, label) if label else answer


async def enter(night, label, *boxes, **more):
    return await fill_in(night.ruth, (await desk(night)).message, label, *boxes, **more)


async def bid(night, amount="50", trump="H", label="Enter the bid", seat="0"):
    return await enter(night, label, seat=[seat], amount=amount, trump=[trump])


async def agreed_bid(night, amount="50", trump="H"):
    await bid(night, amount, trump)
    await night.walter.press(night.table, "Agree")


async def line_of(night, name, person=None, sheet=None):
    """One hand's own screen, from the score sheet."""
    person = person or night.ruth
    sheet = sheet or (await person.press(night.table, "Score sheet")).message
    return (await person.choose(sheet, "Correct, score or strike out a hand", name)).message


async def fill_in(person, screen, label, *boxes, **more):
    return await person.fill(await person.press(screen, label), **{str(n): box for n, box in enumerate(boxes)}, **more)


async def give(person, verb, count):
    for _ in range(count):
        await person.press(person.dm, next(label for label in buttons(person.dm) if re.match(r"(10|[AKQJ9]) ", label)))
    await person.press(person.dm, f"{verb} these {count}")


async def score_hand(night):
    """Double deck: Ruth's side makes 50, and scores 60 to 40."""
    await agreed_bid(night)
    await enter(night, "Correct the meld", "20", "10", "10", "10")
    await enter(night, "Enter the tricks", "30", "")


def totals(night):
    line = re.search(r"(?:Score, to \d+: |won the game!\n)(.*)", text(night.table))
    return line and [int(side.split()[-1]) for side in line[1].split(" · ")]


async def set_rule(person, rule, value, **options):
    screen = (await person.slash("pinochle rules", **options)).message
    return await person.press((await person.choose(screen, "Change a rule", rule)).message, value)
