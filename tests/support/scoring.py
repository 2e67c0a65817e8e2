"""Keeping score at a Pinochle dealing table, as its players do."""

import re

from bot.demo.messages import as_read
from tests.support.night import buttons, picture, text
from tests.support.picking import bid_steps, label_of, result_steps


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


async def tap(person, answer, *steps):
    """Press on through a dialog."""
    for step in steps:
        answer = await person.press(answer.message, label_of(step, buttons(answer.message)))
    return answer


async def fill_in(person, screen, label, *boxes, **more):
    """Where buttons answer the form, they are pressed. Tricks, and an amount that has no button, are typed."""
    answer = await person.press(screen, label)
    if not answer.result.modal:
        if "declarer" in more:
            return await tap(person, answer, *result_steps(**{name: value for name, [value] in more.items()}))
        if "amount" in more:
            *steps, amount = bid_steps(*more["seat"], *more["trump"], more["amount"])
            answer = await tap(person, answer, *steps)
            if amount in buttons(answer.message):
                return await tap(person, answer, amount)
        answer = await tap(person, answer, "Another amount…" if "amount" in more else "Type them…")
    return await person.fill(answer, **{str(n): box for n, box in enumerate(boxes)}, **more)


async def give(person, verb, count):
    for _ in range(count):
        await person.press(person.dm, next(label for label in buttons(person.dm) if re.match(r"(10|[AKQJ9]) ", label)))
    await person.press(person.dm, f"{verb} these {count}")


async def score_hand(night):
    """Double deck: Ruth's side makes 50, and scores 60 to 40."""
    await agreed_bid(night)
    await enter(night, "Correct the meld", "20", "10", "10", "10")
    await enter(night, "Enter the tricks", "30", "")


def score(message):
    """The running score of any game by side, from a scoreboard or from the foot of a result or a sheet."""
    read = as_read(picture(message).text) if picture(message) else ""
    if foot := re.search(r"^(.+ / .+)\n(?:.*\n)*?Score: (.+)", read, re.MULTILINE):
        return dict(zip(foot[1].split(" / "), map(int, foot[2].split(" / ")), strict=True))
    rows = re.findall(r"^(.+?): (?:.+ · )?(?:score|hands won) (-?\d+)$", read, re.MULTILINE)
    return {side: int(figure) for side, figure in rows}


def totals(night):
    """On the channel's table. None while nobody has a point."""
    figures = list(score(night.table).values())
    return figures if any(figures) else None


def melds(night):
    return [int(points) for points in re.findall(r"melds (\d+)", text(night.table))]


async def own_record(person):
    """Their `/stats`, without the channel's part."""
    return re.split(r"\n\w+ here\n", (await person.slash("stats")).text)[0]


async def set_rule(person, rule, value, **options):
    screen = (await person.slash("pinochle rules", **options)).message
    return await person.press((await person.choose(screen, "Change a rule", rule)).message, value)
