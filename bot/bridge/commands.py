"""`/bridge`."""

import discord
from discord import app_commands

from bot.bridge.dealing import BridgeDealing, Rules
from bot.chat.club import visiting
from bot.chat.opening import open_table
from bot.chat.options import Deals, Seed, Sitter, describe_deals, describe_seats
from bot.table.plan import Plan
from cardcore.game import Refusal

DEALING = BridgeDealing()
KINDS = (DEALING,)
HELP = """**Bridge**
`/bridge deal` deals boards to the four people in your voice channel."""

commands = app_commands.Group(name="bridge", description="Bridge")


@commands.command(description="Deal bridge: everyone gets their hand privately")
@describe_seats
@describe_deals
@app_commands.describe(board="The board number to start from; it gives the dealer and vulnerability")
async def deal(
    interaction: discord.Interaction,
    north: Sitter = None,
    east: Sitter = None,
    south: Sitter = None,
    west: Sitter = None,
    board: app_commands.Range[int, 1, 9999] | None = None,
    deals: Deals | None = None,
    seed: Seed | None = None,
) -> None:
    async with visiting(interaction) as visit:
        plan = Plan.prepare(deals, seed)
        if plan.starts_classic:
            raise Refusal("That seed is for the classic dealer, which deals only Pinochle. Use any other word.")
        await open_table(visit, DEALING, [Rules(board)], (north, east, south, west), plan)
