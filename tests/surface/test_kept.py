"""What a released version stored opens whole, and its old buttons play on. What was noted never changes."""

import asyncio
import random
import re

import pytest

from bot.screens.custom_ids import read_custom_id
from tests.support.kept import KEPT, Party, fingerprint, moves, read, restore
from tests.support.wire import Wire


def in_order(wanted, text):
    found = iter(re.findall(r"-?\d+", text))
    return all(number in found for number in wanted)


async def answer(wire, person, command):
    call = await wire.slash(person, wire.dm(person), command)
    return (await wire.until(lambda: call.messages))[-1]


async def check(wire, name, table):
    party = Party(wire, wire.world.channels[table["channel"]], [wire.world.users[each] for each in table["people"]])
    assert in_order(table["stats"], read(await answer(wire, party.people[0], "stats")).partition("\n")[2]), name
    for person, offered in zip(party.people, table["moves"], strict=True):
        old = party.screen(person)
        await party.press(person, old, f"cn:{read_custom_id(old.buttons['More…']).address.table}::s:refresh:")
        now = party.screen(person)
        assert fingerprint(await party.small_print(person, now)) == table["fingerprint"], name
        assert in_order(table["score"], read(now)), name
        assert set(offered) <= set(moves(now)), name
        wire.world.messages[old.channel][old.id] = old  # so that play goes on from the buttons of the time
    await party.finish_hand(random.Random(name))
    await party.next_deal()
    first = party.people[0]
    dealt = await wire.until(lambda: "More…" in party.screen(first).buttons and party.screen(first))
    more = await party.small_print(first, dealt)
    assert fingerprint(more) not in ("", table["fingerprint"]), name
    assert in_order(table.get("next_deal", ()), f"{read(dealt)}\n{read(more)}"), name


@pytest.mark.parametrize("folder", sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
async def test_every_game_in_a_released_database_goes_on(folder, tmp_path):
    async with Wire(tmp_path) as wire:
        noted = restore(wire, folder)
        await wire.start()
        await wire.quiet()
        await asyncio.gather(*(check(wire, name, table) for name, table in noted["tables"].items()))

        latecomer, lobby = wire.user("Ida"), wire.history(wire.world.channels[noted["waiting"]])[-1]
        await wire.press(latecomer, lobby, "Join")
        await wire.until(lambda: [each for each in wire.history(wire.dm(latecomer)) if "Your hand" in read(each)])
        assert not re.search("WARNING|ERROR|Traceback", wire.log.read_text())
