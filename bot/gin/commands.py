"""`/gin`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.club import visiting
from bot.chat.opening import hand_over
from bot.gin import answers
from bot.gin.match import GinMatch, Rules, Tally
from bot.gin.screens import sets_row
from bot.pictures.picture import Picture, row
from bot.table import seating
from bot.table.players import Player
from bot.table.screen import Screen
from bot.table.state import Seating, Table
from cardcore.gin.order import Order, arranged
from cardcore.gin.view import Shown
from cardcore.notation import read_cards

MATCH = GinMatch()
KINDS = (MATCH,)
HELP = """**Gin**
`/gin play` starts or resumes a match against Knees, the computer, in your DMs.
`/gin check` tells you whether a hand is gin."""

commands = app_commands.Group(name="gin", description="Gin")

_RULES = [app_commands.Choice(name="gin128", value="gin128")]
_SHOWN = {
    Shown.HIS_GIN: "face down unless he has gin",
    Shown.ANY_GIN: "face down until either has gin",
    Shown.FACE_UP: "face up, for learning",
}


@commands.command(description="Play Gin against Knees in your DMs, or pick up your match")
@app_commands.describe(rules="Which Gin", knees_cards="When you see Knees's cards")
@app_commands.choices(
    rules=_RULES, knees_cards=[app_commands.Choice(name=name, value=shown.value) for shown, name in _SHOWN.items()]
)
async def play(interaction: discord.Interaction, rules: str | None = None, knees_cards: str | None = None) -> None:
    async with visiting(interaction) as visit:
        club, wanted = visit.club, Rules(Shown(knees_cards)) if knees_cards else None
        async with club.referee.lock(f"gin {visit.account}"):
            matches = [sitting for sitting in await club.tables_of(visit.account) if sitting.table.kind is MATCH]
            if not matches:
                seats = Seating(wanted or Rules(), (visit.player, Player("Knees")))
                table = Table(MATCH, seats.rules, Tally(), visit.account, seating=seats)
                matches = [await club.referee.open(seating.sit_down(table))]
        sitting = matches[0]
        changed = wanted not in (None, sitting.table.rules)
        if changed:
            note = "Your choice for Knees's cards holds from the next hand."
            await club.referee.change(sitting, lambda table: replace(table, rules=wanted).noting(note))
        await hand_over(visit, sitting)


@commands.command(description="Are these 10 cards gin? Which discard from these 11 wins?")
@app_commands.describe(cards="10 or 11 cards, like: QC KC AC 4D 4S 4C 7H 8H 9H 10H", rules="Which Gin")
@app_commands.choices(rules=_RULES)
async def check(interaction: discord.Interaction, cards: str, rules: str | None = None) -> None:
    async with visiting(interaction) as visit:
        hand = read_cards(cards)
        verdict = answers.check(hand)
        whole = row(arranged(hand, Order.SUIT), marked=verdict.winning_discards)
        shown = sets_row(verdict.sets) if verdict.sets and not verdict.winning_discards else whole
        await visit.privately(Screen(verdict.text, Picture((shown,))))  # it may be a live hand
