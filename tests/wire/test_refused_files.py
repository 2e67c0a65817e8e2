"""Discord may refuse a picture or a download on any route."""

import pytest

from tests.support.wire.evening import behind_more, cards, told
from tests.support.wire.routes import ROUTES
from tests.support.wire.world import ATTACH_FILES

pytestmark = pytest.mark.asyncio(loop_scope="module")

BAD_FORM = (400, 50035)


@pytest.fixture(autouse=True)
def files_allowed_again(wire):
    yield
    wire.world.refuses_files, wire.world.refuses_files_in_layouts_only = {}, False


async def play(wire, evening):
    """Pictures go by every route: a table is opened, deleted and played at, and one player has no DMs."""
    ruth, sam = evening.players[0], evening.players[3]
    sam.refuses_dms = 50007
    seats = dict(zip(("north", "east", "south", "west"), evening.players, strict=True))
    await wire.slash(ruth, evening.channel, "bridge play", **seats)
    table = await evening.table("could not send a DM to Sam")
    private = await told(wire, await wire.press(sam, table, "My hand"), "Your hand")
    assert cards(private)
    await wire.press(ruth, await evening.hand(0, "Your turn to call"), "Pass")
    wire.delete(await evening.table("Waiting for Walter"))
    await wire.press(evening.players[1], await evening.hand(1, "Your turn to call"), "Pass")
    await evening.table("Waiting for Dolores")
    await wire.press(evening.players[2], await evening.hand(2, "Your turn to call"), "Pass")
    await wire.until(lambda: "Pass" in wire.latest(private).buttons)
    assert cards(wire.latest(private)) == cards(private)
    assert cards(await told(wire, await wire.slash(sam, evening.channel, "gin play"), "Your hand"))


async def test_play_goes_on_in_text_and_each_route_is_logged_once(wire, evening):
    await wire.kill()  # what was logged before counts for as long as the bot runs
    await wire.start()
    wire.world.refuses_files = dict.fromkeys(ROUTES, BAD_FORM)
    wire.rest.requests.clear()
    await play(wire, evening)
    await wire.logged("went as text", len(ROUTES))
    await wire.quiet()
    refused = [request.route for request in wire.rest.requests if request.status == 400]
    assert set(refused) == set(ROUTES)
    assert not any(message.attachments for place in (evening.channel, *evening.dms) for message in wire.history(place))
    assert wire.log.read_text().count("went as text") == len(ROUTES) < len(refused)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("error", [BAD_FORM, (413, 40005)])
async def test_one_route_that_refuses_pictures_leaves_the_others_theirs(wire, evening, route, error):
    wire.world.refuses_files = {route: error}
    await play(wire, evening)
    assert any(message.attachments for place in (evening.channel, *evening.dms) for message in wire.history(place))


async def test_without_attach_files_the_table_keeps_up_in_text_and_is_refused_once(wire, evening):
    await evening.deny(ATTACH_FILES)
    seats = dict(zip(("north", "east", "south", "west"), evening.players, strict=True))
    await wire.slash(evening.players[0], evening.channel, "bridge play", **seats)
    await evening.table("Waiting for Ruth")
    wire.skip(16 * 60)
    for seat, following in enumerate(("Walter", "Dolores", "Sam")):
        await wire.press(evening.players[seat], await evening.hand(seat, "Your turn to call"), "Pass")
        await evening.table(f"Waiting for {following}")
    assert evening.statuses(evening.channel).count(403) == 1


async def download(wire, evening):
    seats = dict(zip(("north", "east", "south"), evening.players, strict=False))
    await wire.slash(evening.players[0], evening.channel, "pinochle deal", variant="cutthroat", deals=3, **seats)
    return await behind_more(wire, evening.players[0], await evening.table("hand sent", 3), "Download my hands")


def files(wire, messages):
    """By name. The wire does not keep what is in a picture."""
    return {each["filename"]: wire.world.files.get(each["id"]) for message in messages for each in message.attachments}


async def test_a_download_has_no_space_in_its_name(wire, evening):
    call = await download(wire, evening)
    assert list(files(wire, [await told(wire, call, "here are your hands")])) == ["Seat-1.txt"]


async def test_a_download_refused_in_a_layout_comes_as_a_plain_private_message(wire, evening):
    wire.world.refuses_files, wire.world.refuses_files_in_layouts_only = dict.fromkeys(ROUTES, BAD_FORM), True
    call = await download(wire, evening)
    assert b"Deal 3" in await wire.until(lambda: files(wire, call.messages).get("Seat-1.txt"))
    assert {message.only_for for message in call.messages} == {call.user}


async def test_a_download_refused_on_every_answer_comes_by_dm(wire, evening):
    wire.world.refuses_files = dict.fromkeys(("answer", "update", "follow-up", "token edit"), BAD_FORM)
    await told(wire, await download(wire, evening), "in your DMs")
    assert b"Deal 3" in files(wire, wire.history(evening.dms[0])[-1:])["Seat-1.txt"]
    assert not [name for name in files(wire, wire.history(evening.channel)) if not name.endswith(".png")]


async def test_a_download_that_no_route_takes_says_so(wire, evening):
    wire.world.refuses_files = dict.fromkeys(ROUTES, BAD_FORM)
    await told(wire, await download(wire, evening), "would not let me send the file")
