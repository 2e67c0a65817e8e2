"""Keep muddled evenings as 0.1.0 stored them, for test_evenings.py: python -m tests.surface.keep_evenings FOLDER

It works only in a checkout of 0.1.0, with this file and club.py copied in. The kept folder is never made again.
"""

import asyncio
import itertools
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.support.wire import Wire
from tests.surface.club import Club
from tests.surface.keep import LINK

NAMES = ("Ruth", "Walter", "Dolores", "Sam", "Ida")
EVENINGS = {}


def evening(people=4):
    """An evening may return what it left open: a form's custom id, or a dialog."""

    def listed(play):
        EVENINGS[play.__name__] = play, people
        return play

    return listed


async def _bid(club, seat=0, amount=50):
    await club.move(f"bid {seat} {amount} H")
    await club.do("agree", by=1)


async def _hand(club, tricks="30 20", meld="20 10 10 10", seat=0):
    """As it stands, 60 to 40."""
    await _bid(club, seat)
    await club.move(f"meld {meld}")
    await club.move(f"tricks {tricks}")


async def _double_deck(club, hands=1):
    await club.start("pinochle deal", club.people[:4], variant="double-deck")
    for _ in range(hands):
        await _hand(club)
        await club.do("next")


async def _change_west(club, to, score=""):
    await club.do("change")
    await club.do("sit", values=["free 3"])
    await club.do("join", by=to)
    await club.do("deal", score)


async def _form(club, topic):
    return {"form": (await club.look(topic)).answer["data"]["custom_id"]}


async def _dialog(club, topic):
    return {"dialog": _noted((await club.look(topic)).message)}


@evening()
async def half_entered(club):
    """Totals from paper, a made bid, a set, corrected totals, a concession, an unscored deal, and an open form."""
    await _double_deck(club, 0)
    await club.move("totals 100 90")
    await _hand(club)
    await club.do("next")
    await _hand(club, "28 22", seat=1)
    await club.move("totals 220 75")
    await club.do("next")
    await _bid(club, 2)
    await club.move("meld 20 10 10 15")
    await club.move("conceded")
    await club.do("next")
    await club.do("next")
    await _bid(club)
    await club.move("meld 20 10 10 10")
    return await _form(club, "tricks")


@evening()
async def undo_asked(club):
    await _double_deck(club, 2)
    return await _dialog(club, "undo")


@evening()
async def rematch(club):
    await _double_deck(club)
    await _hand(club, meld="400 10 30 10")
    await club.do("next")
    await _hand(club, "25 25")
    return await _form(club, "totals")


@evening()
async def just_won(club):
    await _double_deck(club)
    await _hand(club, meld="400 10 30 10")


@evening()
async def three_weeks(club):
    """A table ended on a won game, a second ended at 60 to 40, and a third that is only waiting for players."""
    await _double_deck(club)
    await _hand(club, meld="400 10 30 10")
    await club.do("end")
    await _double_deck(club)
    await club.do("end")
    await club.type("pinochle deal")


@evening(5)
async def stand_in(club):
    """The regulars' 120 to 80 is parked."""
    await _double_deck(club, 2)
    await _change_west(club, 4, "new-score")
    await _hand(club, "25 25")


@evening(5)
async def pushed_aside(club):
    """The regular came back and pressed the green Deal, after which 0.1.0 never offered 120 to 80 again."""
    await stand_in(club)
    await _change_west(club, 3)


@evening(5)
async def carried_on(club):
    """A second table took up the score, and went on with another West."""
    await _double_deck(club)
    await club.do("end")
    await _double_deck(club)
    await _change_west(club, 4)
    await _hand(club)
    await club.do("change")


@evening()
async def cutthroat(club):
    """Double deck is parked. The bidder buried, and one player took no trick."""
    await _double_deck(club)
    await club.do("change")
    await club.do("sit", values=["free 3"])
    await club.do("variant", values=["Cutthroat Pinochle"])
    await club.do("deal")
    await _bid(club, amount=20)
    await club.wire.quiet()
    await club.give(club.people[0], "Bury")
    await club.move("meld 10 4 6")
    await club.move("tricks 14 11 -")


@evening()
async def half_passed(club):
    await club.start("pinochle deal", variant="single-deck")
    await _bid(club, amount=25)
    await club.wire.quiet()
    await club.give(club.people[2], "Pass")


@evening()
async def ended(club):
    await _double_deck(club, 2)
    await club.do("end")


@evening()
async def start_over_asked(club):
    await _double_deck(club)
    return {"dialog": _noted(await club.start("pinochle deal", variant="double-deck"))}


@evening(5)
async def forgotten(club):
    """West had their data erased, and someone else took the seat."""
    await _double_deck(club, 2)
    await club.do("end")
    await _double_deck(club)
    await club.forget(3)
    await club.do("change")
    await club.do("join", by=4)
    await club.do("deal")
    await _hand(club)


@evening(5)
async def seat_taken_back(club):
    """0.1.0 went on keeping North's seat for the stand-in."""
    await _double_deck(club, 0)
    await club.hand_over(0, to=4, by=0)
    await club.do("reseat")
    await _hand(club)
    await club.do("next")


@evening(5)
async def seat_handed_over(club):
    await _double_deck(club)
    await club.hand_over(3, to=4, by=3)
    await _hand(club)
    await club.do("next")


async def _boards(club, results, first=1):
    for number, result in enumerate(results, first):
        if result:
            await club.move(f"result {number} {result}")
        await club.do("next", by=number % 4)


@evening()
async def long_duplicate(club):
    """More boards than a sheet of 0.1.0 listed."""
    await club.start("bridge deal")
    await _boards(club, itertools.islice(itertools.cycle(["4S 0 10", "3NTX 1 7", "Pass", "2H 3 9", "6C 2 12"]), 67))
    return await _form(club, "result 68")


@evening()
async def chicago(club):
    """A part-score of 60 stands, after a pass-out and a revealed board."""
    await club.start("bridge deal", scoring="chicago")
    await club.move("reveal")
    await club.do("agree", by=1)
    await _boards(club, ["2H 0 8", "Pass", "1NT 1 6"])
    return await _form(club, "result 4")


@evening(5)
async def bridge_parked(club):
    await club.start("bridge deal", club.people[:4], link=LINK)
    await club.wire.until(lambda: club.wire.history(club.channel))
    await _boards(club, ["4S 0 10", "", "3NT 1 9"])
    await _change_west(club, 4, "new-score")
    await club.move("result 5 2H 2 8")


async def _played(club, hands, presses):
    """With no presses, the last hand is left on the table."""
    chance = random.Random(1)
    for hand in range(hands):
        await club.finish_hand(chance)
        if presses or hand < hands - 1:
            await club.next_deal()
    for _ in range(presses):
        await club.step(chance)


@evening(1)
async def pinochle_by_buttons(club):
    await club.type("pinochle play", variant="cutthroat", computers=True)
    await _played(club, 2, 3)


@evening()
async def bridge_by_buttons(club):
    await club.start("bridge play", scoring="chicago")
    await _played(club, 1, 6)


@evening(1)
async def gin_matches(club):
    """A match ended on a finished hand, and a second left on one."""
    await club.type("gin play")
    await _played(club, 2, 0)
    await club.do("end")
    await club.type("gin play")
    await _played(club, 3, 0)


@evening(2)
async def gin_friends(club):
    challenge = await club.type("gin play", opponent=club.people[1], rules="standard")
    await club.answer(await club.click(challenge, "Accept", 1))
    await _played(club, 2, 2)


@evening(2)
async def gin_challenge(club):
    await club.type("gin play", opponent=club.people[1], rules="standard")


@evening(1)
async def agram(club):
    """The count for two is parked, and a hand for three is on the table."""
    await club.type("agram play", players=2, computers=True)
    await _played(club, 3, 0)
    await club.do("end")
    await club.type("agram play", players=3, computers=True)
    await _played(club, 2, 0)


def _noted(message):
    return {key: getattr(message, key) for key in ("id", "channel", "flags", "components")}


async def _shown(name, club):
    shown = {"channel": club.channel.id, "people": [person.id for person in club.people]}
    shown |= {"records": await club.records()}
    if name not in ("ended", "three_weeks", "carried_on", "gin_challenge"):
        screens = [(person, club.wire.history(club.wire.dm(person))) for person in club.people]
        deal = (await club.hand_of(club.people[0]))[0]
        seated = [person for person, dms in screens if dms and deal in dms[-1].text and dms[-1].buttons]
        shown |= {"totals": await club.totals(), "hands": {each.id: await club.hand_of(each) for each in seated}}
        shown["lines"] = [] if name.startswith(("gin", "agram")) else await club.sheet_lines()
    return shown


async def _keep(scratch, folder):
    async with Wire(scratch) as wire:
        ids = itertools.count(8 * 10**17)  # from 2021, so that any later message is newer
        wire.world.new_id = lambda: str(next(ids))
        clubs = {
            name: Club(wire, wire.channel("cards"), [wire.user(each) for each in NAMES[:people]])
            for name, (_, people) in EVENINGS.items()
        }
        bot, evenings = await wire.start(), {}
        for name, club in clubs.items():
            click.echo(name)
            evenings[name] = await EVENINGS[name][0](club) or {}
            await wire.quiet()
            evenings[name] |= await _shown(name, club)
        await wire.quiet(1)
        bot.terminate()
        await bot.wait()
        noted = {
            "evenings": evenings,
            "users": {user.id: (user.name, wire.dm(user).id) for user in wire.world.users.values()},
            "channels": [club.channel.id for club in clubs.values()],
            "messages": [
                _noted(each) for channel in wire.world.channels.values() for each in wire.history(channel)[-1:]
            ],
        }
        folder.mkdir(parents=True)
        (folder / "discord.json").write_text(json.dumps(noted, separators=(",", ":")) + "\n", encoding="utf-8")
        with closing(sqlite3.connect(wire.database)) as db:
            db.execute("VACUUM INTO ?", (str(folder / "cardnight.sqlite3"),))


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
def main(folder):
    if folder.exists():
        raise click.ClickException(f"{folder} is already kept.")
    with TemporaryDirectory() as scratch:
        asyncio.run(_keep(Path(scratch), folder))


if __name__ == "__main__":
    main()
