"""`/pinochle`."""

import discord
from discord import app_commands

from bot.chat.club import visiting
from bot.chat.opening import open_table
from bot.chat.options import Deals, Seed, Sitter, choices, describe_deals, describe_seats
from bot.pinochle.dealing import PinochleDealing
from bot.table.plan import Plan
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant

DEALING = PinochleDealing()
KINDS = (DEALING,)
HELP = """**Pinochle**
`/pinochle deal` deals to everyone in your voice channel, for playing with your own cards."""

commands = app_commands.Group(name="pinochle", description="Pinochle")


@commands.command(description="Deal Pinochle: everyone gets their hand privately")
@describe_seats
@describe_deals
@app_commands.describe(
    variant="Which game. Left out: double deck for four players, cutthroat for three",
    classic="Deal card for card as the old BASIC programs did, from a whole-number seed",
)
@app_commands.choices(variant=choices(Variant))
async def deal(
    interaction: discord.Interaction,
    variant: str | None = None,
    north: Sitter = None,
    east: Sitter = None,
    south: Sitter = None,
    west: Sitter = None,
    deals: Deals | None = None,
    seed: Seed | None = None,
    classic: bool = False,
) -> None:
    async with visiting(interaction) as visit:
        plan = Plan.prepare(deals, seed, classic)
        usual = [each for each in Variant if not (plan.starts_classic and each is Variant.SINGLE_DECK)]
        variants = [Rules(each) for each in ([Variant(variant)] if variant else usual)]
        await open_table(visit, DEALING, variants, (north, east, south, west), plan)
