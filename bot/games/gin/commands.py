"""`/gin`."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.chat.context import InteractionContext, answering
from bot.chat.opening import announce, show_match
from bot.chat.options import choices
from bot.chat.press import Press, player_for
from bot.games.gin import answers
from bot.games.gin.hands import sets_row
from bot.games.gin.kind import MATCH
from bot.games.gin.score import Setup
from bot.games.gin.screens import TO_STANDARD, GinScreens
from bot.screens.pictures.picture import illustration, row
from bot.screens.screen import Button, Screen, in_rows
from bot.service.loaded import LoadedTable
from bot.service.opening import NewMatch
from bot.tables.commands.lobby import AcceptChallenge
from bot.tables.commands.setup import ChangeRules
from bot.tables.table import Table
from cardcore.game import Refusal
from cardcore.gin.knees.levels import Level
from cardcore.gin.order import Order, arranged
from cardcore.gin.view import Rules, Shown
from cardcore.notation import read_cards

SCREENS = {MATCH: GinScreens()}
HELP = """**Gin**
`/gin play` starts or resumes a match in your DMs, against Knees the computer or an `opponent`.
For the game with knocking, set `rules` to standard.
`/gin check` tells you whether a hand is gin."""

MOST_LISTED = 5

commands = app_commands.Group(name="gin", description="Gin")

_SHOWN = {
    Shown.HIS_GIN: "face down unless he has gin",
    Shown.ANY_GIN: "face down until either has gin",
    Shown.FACE_UP: "face up, for learning",
}


async def _setup(context: InteractionContext, rules: str | None, level: str | None, oklahoma: bool | None) -> Setup:
    """What was asked for and, for the rest, what this player chose last."""
    if oklahoma and rules == Rules.GIN128:
        raise Refusal("Oklahoma is a way of knocking, and Gin 128 has none. Choose the standard rules.")
    asked = {
        "gin-rules": Rules.STANDARD if oklahoma else rules,
        "gin-level": level,
        "gin-oklahoma": None if oklahoma is None else "on" if oklahoma else "off",
    }
    if chosen := {name: value for name, value in asked.items() if value}:
        await context.service.people.update(context.account, chosen)
    kept = await context.preferences()
    which = Rules(kept.get("gin-rules", Rules.GIN128))
    return Setup(
        which,
        Level(kept.get("gin-level", Level.CLASSIC)),
        oklahoma=which is Rules.STANDARD and kept.get("gin-oklahoma") == "on",
    )


async def _resume(context: InteractionContext, loaded: LoadedTable, **changes: Any) -> None:
    wanted = replace(loaded.table.rules, **{name: value for name, value in changes.items() if value is not None})
    if wanted != loaded.table.rules:
        await context.execute(loaded, ChangeRules(lambda rules: wanted))
    await show_match(context, loaded)


async def _mention_friends(context: InteractionContext) -> None:
    """Someone who typed the command alone may have wanted their match with a friend."""
    tables = [loaded.table for loaded in await context.service.tables.seating(context.account)]
    buttons = [
        Button(f"{table.title} with {friend.name}", "hand", table=table.id)
        for table in tables
        if table.kind is MATCH
        for friend in table.players
        if friend.account not in (None, context.account)
    ]
    if buttons:
        await context.privately(Screen("You are also playing:", rows=in_rows(buttons[:MOST_LISTED], 1)))


@commands.command(description="Play Gin in your DMs, against Knees or a friend, or pick up your match")
@app_commands.describe(
    rules="Gin 128, or standard Gin Rummy with knocking. Left out: as you last chose",
    level="How well Knees plays",
    opponent="Challenge a friend instead of Knees",
    knees_cards="When you see Knees's cards",
    oklahoma="Standard rules: the first upcard sets the knock limit",
)
@app_commands.choices(
    rules=choices(Rules),
    level=choices(Level),
    knees_cards=[app_commands.Choice(name=name, value=shown.value) for shown, name in _SHOWN.items()],
)
async def play(
    interaction: discord.Interaction,
    rules: str | None = None,
    level: str | None = None,
    opponent: discord.Member | None = None,
    knees_cards: str | None = None,
    oklahoma: bool | None = None,
) -> None:
    async with answering(interaction) as context:
        shown = Shown(knees_cards) if knees_cards else None
        friend = player_for(opponent.display_name, opponent.id, opponent.bot) if opponent else None
        if friend and (level or shown):
            raise Refusal("`level` and `knees_cards` are for playing Knees. Leave them out to challenge a friend.")
        setup = await _setup(context, rules, level, oklahoma)
        setup = replace(setup, level=None, shown=Shown.NEVER) if friend else replace(setup, shown=shown or setup.shown)
        # Left out, the rules are those of the match that is already going on, whatever this player last chose.
        rules_asked = rules is not None or bool(oklahoma)

        def resumes(match: Table[Setup, Any]) -> bool:
            return not rules_asked or match.rules.rules is setup.rules

        new = NewMatch(MATCH, setup, friend, *context.server_channel()) if friend else NewMatch(MATCH, setup)
        loaded, is_new = await context.service.opener.open_match(new, resumes, context.actor)
        lobby = loaded.table.lobby
        if lobby and lobby.challenged and lobby.challenged.account == context.account:
            await context.execute(loaded, AcceptChallenge())  # each has challenged the other
            await show_match(context, loaded, again=False)
        elif is_new and friend:
            await announce(context, loaded)
        elif lobby:
            await context.reply.tell(f"Your challenge in <#{loaded.table.channel}> is still waiting for an answer.")
        else:
            knock = None if oklahoma is None else setup.oklahoma
            await _resume(context, loaded, level=level and Level(level), shown=shown, oklahoma=knock)
        if not friend:
            await _mention_friends(context)


async def _to_standard(press: Press) -> None:
    """As `/gin play rules:standard`. The match of Gin 128 stays as it is."""
    context = press.context
    new = NewMatch(MATCH, await _setup(context, Rules.STANDARD, None, None))
    loaded, _ = await context.service.opener.open_match(
        new, lambda match: match.rules.rules is Rules.STANDARD, context.actor
    )
    await show_match(context, loaded)


PRESSES = {TO_STANDARD.verb: _to_standard}


@commands.command(description="Is this hand gin? What is its deadwood, and the best discard?")
@app_commands.describe(
    cards="10 or 11 cards, like: QC KC AC 4D 4S 4C 7H 8H 9H 10H", rules="Which Gin. Left out: as you last played"
)
@app_commands.choices(rules=choices(Rules))
async def check(interaction: discord.Interaction, cards: str, rules: str | None = None) -> None:
    async with answering(interaction) as context:
        hand = read_cards(cards)
        verdict = answers.check(hand, Rules(rules) if rules else (await _setup(context, None, None, None)).rules)
        whole = row(arranged(hand, Order.SUIT), marked=verdict.discards, marked_as="best discard")
        shown = sets_row((*verdict.sets, verdict.deadwood)) if verdict.sets and not verdict.discards else whole
        await context.privately(Screen(verdict.text, illustration(shown)))  # it may be a live hand
