"""A server that added the commands, and not the bot."""

from tests.support.wire.evening import Evening, told


async def until_it_knows(wire):
    """discord.py waits two seconds for more servers, and the bot gives no sign when that is over."""
    for _ in range(30):
        await wire.quiet()
        visitor = wire.user("Edna")
        visitor.refuses_dms = 50278
        advice = await told(wire, await wire.slash(visitor, wire.channel("hall"), "gin play"), "could not send you")
        if "Privacy" not in advice.text:
            return
    raise AssertionError(advice.text)


async def test_it_is_told_so_and_not_sent_to_the_privacy_settings(own_wire):
    wire = own_wire
    wire.gateway.in_server = False
    await wire.start()
    await until_it_knows(wire)
    evening = Evening(wire, wire.channel("cards"), [wire.user(name) for name in ("Ruth", "Walter", "Dolores", "Sam")])
    for player in evening.players:
        player.refuses_dms = 50278

    warning = await told(wire, await evening.command(), "has my commands but not me")
    assert "scope=bot" in warning.text
    table = await evening.table("could not send a DM to Ruth, Walter, Dolores and Sam")
    assert "has my commands but not me" in table.text
    await told(wire, await wire.press(evening.players[1], table, "My hand"), "You are East")
    await told(wire, await wire.slash(evening.players[0], evening.channel, "gin play"), "has my commands but not me")
    assert not any("Privacy" in message.text for message in wire.history(evening.channel, evening.players[0]))
