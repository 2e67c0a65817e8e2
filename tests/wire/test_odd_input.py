"""Custom ids and names that nobody planned for."""

import random

from hypothesis import given
from hypothesis import strategies as st

from bot.chat.routing import AT_A_TABLE
from bot.screens.custom_ids import Address, read_custom_id
from cardcore.game import Refusal
from tests.support.wire import Wire
from tests.support.wire.world import VOICE

NAMES = ("@everyone", "**x** [a](b)", "😀" * 32, "שלום \u202eעולם")
JUNK = ("", ":", "0", "9", "-1", "0:", "1:reveal", "0:discard", "0:discard AS", "0:more", "²", "x=y", "end", "9" * 40)


@given(
    st.one_of(
        st.text(), st.binary().map(lambda data: data.decode(errors="replace")), st.text().map("cn:a:b:s:".__add__)
    )
)
def test_any_custom_id_is_read_or_refused(custom_id):
    try:
        press = read_custom_id(custom_id)
    except Refusal as refusal:
        assert "/table hand" in str(refusal)  # noqa: PT017
    else:
        assert custom_id.endswith(f":{press.verb}:{press.arg}")


async def test_every_verb_with_any_argument_is_answered_without_an_error(tmp_path):
    chance = random.Random(1)
    async with Wire(tmp_path) as wire:
        channel, voice = wire.channel("cards"), wire.channel("talk", VOICE)
        people = [wire.user(name, voice) for name in NAMES]
        await wire.start()
        await wire.slash(people[0], channel, "pinochle deal", deals=50)
        await wire.slash(people[1], wire.dm(people[1]), "gin play")
        await wire.quiet()
        for verb in sorted((AT_A_TABLE.keys() | {"dismiss", "replace", "setting", "nonsense"}) - {"end"}):
            for arg in JUNK:
                who, where = chance.choice([(people[0], channel), (people[1], wire.dm(people[1]))])
                message = [each for each in wire.history(where) if each.buttons][-1]
                addresses = [read_custom_id(each).address for each in message.buttons.values()]
                revision = max(address.revision for address in addresses)
                custom_id = Address(addresses[0].table, revision, chance.random() < 0.3).custom_id(verb, arg)
                call = await wire.press_id(who, message, custom_id, chance.choice([(), (arg,), (f"sit {arg}",)]))
                assert call.answer, custom_id
        assert "Unexpected error" not in wire.log.read_text()


async def test_awkward_names_stay_text_and_ping_nobody(tmp_path):
    async with Wire(tmp_path) as wire:
        channel, voice = wire.channel("cards"), wire.channel("talk", VOICE)
        people = [wire.user(name, voice) for name in NAMES]
        await wire.start()
        table = (await wire.slash(people[0], channel, "pinochle deal")).message
        await wire.press(people[1], table, "Reveal")
        await wire.press(
            people[2], await wire.until(lambda: "Agree" in (now := wire.latest(table)).buttons and now), "Agree"
        )
        await wire.until(lambda: all("agreed" in m.text for person in people for m in wire.history(wire.dm(person))))
        await wire.quiet()
        for message in (wire.latest(table), *(wire.history(wire.dm(person))[-1] for person in people)):
            assert r"\*\*x\*\* \[a\]\(b\)" in message.raw_text
            assert "@everyone" not in message.raw_text
            assert "\u202e" not in message.raw_text
            assert "\u2068שלום עולם\u2069" in message.raw_text
            assert message.attachments
            assert not message.pinged
        assert all(request.status == 200 for request in wire.rest.requests)


async def test_a_crowded_lobby_of_awkward_names_fits_discords_limits(tmp_path):
    async with Wire(tmp_path) as wire:
        channel, voice = wire.channel("cards"), wire.channel("talk", VOICE)
        people = [wire.user(name, voice) for name in NAMES * 10]
        await wire.start()
        lobby = (await wire.slash(people[0], channel, "pinochle deal")).message
        assert "There are 40 of you" in lobby.text
        lobby = (await wire.press(people[0], lobby, "Pick who sits", [each.id for each in people[:3]])).message
        assert "West: *empty*" in lobby.text
        assert all(request.status == 200 for request in wire.rest.requests)
