"""A disk or a database that goes wrong, met by the real process."""

import json
import re
import resource
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import Database, UnusableDatabase
from tests.support.hosting import Party, command, scope, scribble, sql, stored_deals
from tests.support.wire import Wire
from tests.support.wire.evening import showing, told
from tests.support.wire.rest import TOKEN


@pytest.fixture
async def wire(tmp_path):
    async with Wire(tmp_path) as wire:
        yield wire


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_takes_no_more_refuses_the_move_until_it_is_mended(wire):
    (wire.folder / "config.toml").write_text('pace = 0\nlog_level = "debug"\n')
    party = Party(wire)
    bot = await wire.start()
    await party.deal()
    await party.deal_again()
    await showing(wire, party.channel, "hand sent", 4)
    await wire.quiet()
    before, hands = party.saved(), party.hands
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    written = wire.database.with_name("cardnight.sqlite3-wal").stat().st_size
    for room in (0, written + 5000):  # no write at all, and one that stops halfway
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
        await told(wire, await wire.press(party.players[0], party.table, "Next deal"), "nothing has changed")
        await wire.quiet()
        assert (party.saved(), party.hands) == (before, hands)
    await wire.logged("disk is writable")

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    await party.press("Next deal")
    await party.dealt(3)

    log, keys = wire.log.read_text(), [deal["key"] for deal in stored_deals(wire, party.channel)]
    assert "DEBUG" in log
    assert not [secret for secret in (TOKEN, *keys, *wire.world.calls) if secret in log]
    assert not re.search(r"[♠♥♦♣]|\b[AKQJT][SHDC]\b|(?i:spades|hearts)", log.replace(str(wire.folder), ""))

    (wire.folder / "config.toml").write_text("")
    status, said = await command(wire, "run")
    assert (status, said.count("\n")) == (1, 1)
    assert "Another cardnight is already using" in said
    await party.press("Next deal")
    await party.dealt(4)


def newer_with_its_log(file):
    """As a newer version leaves it when it is killed."""
    wal = file.with_name(f"{file.name}-wal")
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 999")
        left = {part: part.read_bytes() for part in (file, wal)}
    for part, data in left.items():
        part.write_bytes(data)


HARM = {
    "a ruined page": (lambda file: scribble(file, "tables"), "is damaged"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:9000]), "is damaged"),
    "one byte": (lambda file: file.write_bytes(b"S"), "is damaged"),
    "text": (lambda file: file.write_text("Dear Ruth,\n" * 500), "is damaged"),
    "only its log": (lambda file: (newer_with_its_log(file), file.write_bytes(b"")), "is damaged"),
    "newer": (newer_with_its_log, "newer cardnight"),
    "another program's": (lambda file: sql(file, "PRAGMA application_id = 7"), "not a cardnight database"),
}


def harmed(file, harm):
    Database(file).close()
    HARM[harm][0](file)
    return {part: part.read_bytes() for part in (file, *file.parent.glob("*-wal"))}


@pytest.mark.parametrize("harm", HARM)
def test_an_unusable_database_is_never_written(tmp_path, harm):
    files = harmed(tmp_path / "cards.sqlite3", harm)
    with pytest.raises(UnusableDatabase, match=HARM[harm][1]):
        Database(tmp_path / "cards.sqlite3")
    assert {file: file.read_bytes() for file in files} == files


@pytest.mark.parametrize("harm", ["a ruined page", "newer"])
async def test_an_unusable_database_stops_start_up_for_good(wire, harm):
    files = harmed(wire.database, harm)
    status, said = await command(wire, "run")
    assert (status, said.count("\n")) == (78, 1)
    assert HARM[harm][1] in said
    assert {file: file.read_bytes() for file in files} == files
    assert not wire.rest.requests


async def test_damage_met_in_play_is_refused_and_found_by_the_doctor(wire):
    Database(wire.database).close()
    scribble(wire.database, "tables_by_channel")
    party = Party(wire)
    await wire.start()
    call = await wire.slash(party.players[0], party.channel, "pinochle deal")
    await wire.until(call.shown.is_set)
    assert "My records are damaged" in call.message.text
    assert party.hands == [None] * 4
    status, said = await command(wire, "doctor")
    assert status == 1
    assert re.search("MEND  Database: .* is damaged", said)


async def test_unreadable_and_unplayable_tables_leave_the_others_alone(wire):
    garbled, mended, sound = parties = [Party(wire, name) for name in ("garbled", "mended", "sound")]
    bot = await wire.start()
    for party in parties:
        await party.deal()
    bot.terminate()
    await bot.wait()
    entries = json.dumps([{"seat": 0, "move": "a move that the rules once allowed", "by": None, "at": 0}])
    spoil = "UPDATE deals SET record = json_set(record, '$.entries', json(?)) WHERE scope = ?"
    sql(wire.database, spoil, entries, scope(mended.channel))
    [before] = stored_deals(wire, mended.channel)
    sql(wire.database, "UPDATE tables SET state = CAST(x'7bff' AS TEXT) WHERE holds = ?", garbled.channel.id)
    sql(wire.database, "UPDATE tables SET behind = (holds != ?)", mended.channel.id)
    await wire.start()

    await told(
        wire, await wire.press(garbled.players[0], garbled.table, "Next deal"), "cannot read this table's record"
    )
    assert sql(wire.database, "SELECT hex(state) FROM tables WHERE holds = ?", garbled.channel.id) == [("7BFF",)]
    await sound.deal_again()

    await mended.press("Next deal")
    await mended.dealt(2)
    assert "after a rule was mended" in mended.table.text
    unplayable, fresh = stored_deals(wire, mended.channel)
    assert unplayable == before
    assert fresh["sheet"] == before["sheet"]  # so the score stands
    await wire.slash(garbled.players[0], garbled.channel, "pinochle deal")
    await garbled.dealt(2)  # deal 1's results are not overwritten
