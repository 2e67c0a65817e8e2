"""`/pinochle`."""

from collections.abc import Iterable
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.club import Visit, visiting
from bot.chat.commands import last_scored, table_here
from bot.chat.opening import may_end, open_table, server_channel
from bot.chat.options import Deals, Named, Seed, choices, describe_deals, describe_seats
from bot.chat.pressed import Pressed
from bot.pictures.picture import Picture, row
from bot.pinochle import answers, house, parts, sheets
from bot.pinochle.classic import CLASSIC, classic_seed, pinochle_keys
from bot.pinochle.dealing import PinochleDealing
from bot.pinochle.playing import PinochlePlaying
from bot.table import records
from bot.table.ids import UnknownButton
from bot.table.plan import Plan
from bot.table.players import escaped
from bot.table.scenes import scene_of
from bot.table.screen import Screen, lines
from bot.table.state import Table
from cardcore.cards import SUITS_SHOWN
from cardcore.game import Refusal
from cardcore.notation import read_cards, read_suit
from cardcore.pinochle.house import House, house_rules
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant

DEALING = PinochleDealing()
PLAYING = PinochlePlaying()
KINDS = (DEALING, PLAYING)
HELP = """**Pinochle**
`/pinochle deal` for your own cards, `/pinochle play` by buttons.
Also `/pinochle score`, `/pinochle meld` and `/pinochle rules`."""
WHICH_GAME = "Which game. Left out: double deck for four players, cutthroat for three"

commands = app_commands.Group(name="pinochle", description="Pinochle")


async def _house(visit: Visit, variant: str | None = None) -> House:
    """The channel's house rules, for this variant or else for the one last played here."""
    club, channel = visit.club, visit.interaction.channel_id or 0
    stored = await club.store.database.run(lambda db: records.house_rules(db, channel, DEALING))
    assert isinstance(stored, House)
    if variant is None and (last := await club.last_in(channel, DEALING.game)):
        variant = last.table.rules.variant
    return replace(stored, variant=Variant(variant or stored.variant))


async def _variants(visit: Visit, offered: Iterable[Variant]) -> list[House]:
    rules = await _house(visit)
    return [replace(rules, variant=variant) for variant in offered]


@commands.command(description="Deal Pinochle: everyone gets their hand privately")
@describe_seats
@describe_deals
@app_commands.describe(
    variant=WHICH_GAME,
    classic="Deal card for card as the old BASIC programs did, from a whole-number seed",
)
@app_commands.choices(variant=choices(Variant))
async def deal(
    interaction: discord.Interaction,
    variant: str | None = None,
    north: Named = None,
    east: Named = None,
    south: Named = None,
    west: Named = None,
    deals: Deals | None = None,
    seed: Seed | None = None,
    classic: bool = False,
) -> None:
    async with visiting(interaction) as visit:
        keys, seeded = pinochle_keys(deals or 1, seed, classic), seed is not None
        plan = Plan(keys, seeded, CLASSIC if classic else "", runs_on=classic and seeded and deals is None)
        usual = [each for each in Variant if classic_seed(keys[0]) is None or each is not Variant.SINGLE_DECK]
        variants = await _variants(visit, [Variant(variant)] if variant else usual)
        await open_table(visit, DEALING, variants, (north, east, south, west), plan)


@commands.command(description="Play Pinochle by buttons, with friends or computer players")
@describe_seats
@app_commands.describe(variant=WHICH_GAME, computers="Give the seats that you do not name to computer players")
@app_commands.choices(variant=choices(Variant))
async def play(
    interaction: discord.Interaction,
    variant: str | None = None,
    north: Named = None,
    east: Named = None,
    south: Named = None,
    west: Named = None,
    computers: bool = False,
) -> None:
    async with visiting(interaction) as visit:
        variants = await _variants(visit, [Variant(variant)] if variant else Variant)
        await open_table(visit, PLAYING, variants, (north, east, south, west), Plan(), computers)


@commands.command(description="Count the meld in some cards")
@app_commands.describe(
    cards="A hand or a part of one, like: AH 10H KH QH JH QS JD",
    trump="The trump suit. Left out: I count it for each suit",
    variant="Which game. Left out: the one last played here",
)
@app_commands.choices(variant=choices(Variant))
async def meld(
    interaction: discord.Interaction, cards: str, trump: str | None = None, variant: str | None = None
) -> None:
    async with visiting(interaction) as visit:
        rules, hand = (await _house(visit, variant)).rules, read_cards(cards)
        text, shown = [f"**{rules.variant.label} Pinochle**"], hand
        for suit in [read_suit(trump)] if trump else SUITS_SHOWN:
            counted = answers.counted(hand, suit, rules)
            text += [
                f"With {suit.symbol} trump: **{counted.total * rules.scale}**",
                *answers.meld_lines(counted, rules),
            ]
            shown = counted.cards if trump else ()
        await visit.privately(
            Screen(lines(text), Picture((row(parts.flat(hand), marked=shown, marked_as="in the meld"),)))
        )


@commands.command(description="Enter a bid or a result, or see the score sheet")
async def score(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        ended = not await visit.club.store.live_in(server_channel(visit))
        if ended and (last := await last_scored(visit, DEALING.game)):
            await visit.privately(sheets.with_csv(last.score, last.rules.rules, last.names))
            return
        table = (await table_here(visit)).table
        if table.kind not in KINDS:
            raise Refusal(f"The table in this channel plays {table.title}, not Pinochle.")
        screen = table.kind.aside(scene_of(table, table.seat_of(visit.account)), "sheet")
        assert isinstance(screen, Screen)
        await visit.privately(screen, table.address(dialog=True))


@commands.command(description="See or change this channel's house rules")
@app_commands.describe(variant="Which game. Left out: the one last played here")
@app_commands.choices(variant=choices(Variant))
async def rules(interaction: discord.Interaction, variant: str | None = None) -> None:
    async with visiting(interaction) as visit:
        server_channel(visit)
        await visit.privately(house.rules_screen((await _house(visit, variant)).rules))


async def _keep(visit: Visit, rules: Rules, what: str) -> None:
    club, channel = visit.club, server_channel(visit)
    async with club.referee.lock(f"channel {channel}"):
        kept = (await _house(visit)).keeping(rules)
        live = await club.live_in(channel)
        live = live if live and live.table.kind in KINDS else None
        if live and not may_end(visit, live.table):
            raise Refusal("While a game is on, only its players or a moderator can change the rules.")
        guild = visit.interaction.guild_id
        await club.store.database.run(lambda db: records.keep_house_rules(db, guild, channel, DEALING, kept))

        def adopt(table: Table) -> Table:
            seats = table.seating and replace(table.seating, rules=table.seating.rules.keeping(rules))
            # Only a player is named: `/forget-me` would not find anyone else here.
            who = escaped(visit.player.name) if visit.account in table.accounts else "someone in this channel"
            note = f"From the next deal, as {who} chose: {what}."
            return replace(table, rules=table.rules.keeping(rules), seating=seats).noting(note)

        if live:
            await club.referee.change(live, adopt)
            club.changed(live)


async def _change_rule(pressed: Pressed) -> None:
    variant, *words = [*pressed.press.arg.split(), *pressed.picked] or [""]
    if variant not in list(Variant):
        raise UnknownButton
    rules = (await _house(pressed.visit, variant)).rules
    rule = next((rule for rule in house_rules(rules) if [rule.field] == words[:1]), None)
    values = [value for value in rule.values if [str(value)] == words[1:]] if rule else []
    if rule and not values:
        await pressed.rewrite(house.rule_screen(rule, rules))
        return
    if rule:
        rules = replace(rules, **{rule.field: values[0]})
        await _keep(pressed.visit, rules, f"{rule.label.lower()}, {rule.values[values[0]]}")
    elif words == ["usual"]:
        rules = Rules.standard(rules.variant)
        await _keep(pressed.visit, rules, "the usual rules")
    await pressed.rewrite(house.rules_screen(rules))


PRESSES = {house.VERB: _change_rule}
