"""Starting a table in a channel."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.chat.context import InteractionContext
from bot.chat.errors import missing_permissions, not_in_server
from bot.chat.voice import people_in
from bot.screens.frames import OPEN_DMS
from bot.screens.screen import Button, Screen, Tone, question
from bot.service.referee import LoadedTable
from bot.storage.store import CHANNEL, Posted, Reach
from bot.tables import actions, seating
from bot.tables.kind import AnyKind
from bot.tables.plan import Plan
from bot.tables.players import Player, escaped, listed, person
from bot.tables.table import Lobby, Status, Table
from cardcore.game import Refusal

ABANDONED_AFTER = 60 * 60

Member = discord.Member | discord.User


def player_for(name: str, account: int, is_bot: bool) -> Player:
    player = person(name, account)
    if is_bot:
        raise Refusal(f"{escaped(player.name)} is a bot, and bots cannot hold cards. Name a person instead.")
    return player


async def _present(context: InteractionContext) -> list[Player]:
    """The caller, and the people in their voice channel."""
    caller = context.interaction.user
    channel = caller.voice.channel if isinstance(caller, discord.Member) and caller.voice else None
    others = await people_in(channel) if channel else []
    return [context.player, *(player for player in others if player.account != context.account)]


def server_channel(context: InteractionContext) -> int:
    if context.interaction.guild_id is None or context.interaction.channel_id is None:
        raise Refusal("That belongs to a table in a server. Use it in the channel where you play.")
    return context.interaction.channel_id


def may_end(context: InteractionContext, table: Table) -> bool:
    abandoned = table.kind.in_channel and time.time() - table.touched > ABANDONED_AFTER
    return (
        context.account in (*table.accounts, *seating.gathering(table)) or context.moderates(table.guild) or abandoned
    )


def check_may_end(context: InteractionContext, table: Table) -> None:
    if not may_end(context, table):
        state = "is being played here." if table.hand else "is waiting for players here: press **Join** on it to play."
        raise Refusal(
            f"{table.title} {state} Only its players or a moderator can end it, "
            "until it has been quiet for an hour. Another channel or a thread can have a table of its own."
        )


def _following(last: LoadedTable | None, table: Table) -> Table:
    """A new table takes over the deal number and the groups of the channel's last."""
    return replace(table, number=last.table.number, groups=seating.remembered(last.table)) if last else table


async def open_table(
    context: InteractionContext,
    kind: AnyKind,
    variants: Sequence[Any],
    named: Sequence[Member | None],
    plan: Plan,
    computers: bool = False,
) -> None:
    """Deal at once if the seats fill themselves; otherwise wait for players. `variants` are the rules on offer."""
    services, channel = context.services, server_channel(context)
    players = [player_for(member.display_name, member.id, member.bot) if member else None for member in named]
    present = [context.player] if computers else await _present(context)
    async with services.referee.lock(f"channel {channel}"):
        live = await services.live_in(channel)
        last = await services.last_in(channel, kind.game)
        if live:
            check_may_end(context, live.table)
        table = Table(
            kind, variants[0], kind.score_type(), context.account, context.interaction.guild_id, channel, plan=plan
        )
        table = _following(last, table)
        seats = seating.first_seating(table, variants, players, present, guests=not computers)
        seats = seating.with_computers(seats) if computers else seats
        kind.cards(seats.rules, plan.draw()[0])  # refuses now what could not be dealt later
        table = replace(table, rules=seats.rules, seating=seats)
        loaded = await services.referee.open(
            replace(table, status=Status.PROPOSED) if live else context.throttled(table, seating.arranged(table, seats))
        )
    if live is None:
        return await _announce(context, loaded)
    await context.privately(_in_the_way(live.table, kind), loaded.table.address(dialog=True))
    return None


def _in_the_way(live: Table, wanted: AnyKind) -> Screen:
    who = f" with {listed(live.names)}" if live.names else ""
    text = f"This channel already has **{live.title}**{who}. Carry on with it, or end it and start over?"
    if live.hand:
        text += "\nStarting over throws in the hand. I will remember the seats, and the score for the same players."
    carry_on = Button("Carry on", "table", tone=Tone.MAIN if live.kind is wanted else Tone.PLAIN, table=live.id)
    return question(text, carry_on, Button("Start over", "replace", live.id, Tone.STOP))


async def start_over(context: InteractionContext, new: LoadedTable, old_id: str) -> None:
    services, channel = context.services, server_channel(context)
    async with services.referee.lock(f"channel {channel}"):
        if new.table.status is not Status.PROPOSED:
            return await context.reply.dismiss()
        old = await services.live_in(channel)
        if old and old.table.id != old_id:
            raise Refusal("Someone has started another table here since you asked, so I left it alone.")
        last = await services.last_in(channel, new.table.kind.game)

        def begin(table: Table) -> Table:
            table = _following(last, table)
            assert table.seating
            return context.throttled(table, seating.arranged(table.revised(status=Status.LIVE), table.seating))

        if old:
            check_may_end(context, old.table)
            await services.referee.change_both(old, lambda table: actions.end(table, context.player), new, begin)
            services.changed(old)
        else:
            await services.referee.change(new, begin)
    services.changed(new)
    await context.reply.dismiss()
    return await _warn(context)


async def _announce(context: InteractionContext, loaded: LoadedTable) -> None:
    table = loaded.table
    context.services.changed(loaded)
    if any(part and (part.seeded or part.brought) for part in (table.plan, table.hand)):
        # Anyone can look up the options behind a public answer, and these give the cards away.
        await context.reply.tell(
            "The table is in the channel. I answer privately, so that what you typed stays your secret."
        )
    else:
        await context.services.delivery.show(loaded, context.reply, CHANNEL)
    await _warn(context)


async def _warn(context: InteractionContext) -> None:
    if absent := not_in_server(context.interaction.client, context.interaction.guild_id):
        await context.reply.tell(absent)
    elif missing := missing_permissions(context.interaction.app_permissions, context.interaction.channel):
        await context.reply.tell(f"{missing} Meanwhile `/table show` brings it up to date.")


async def show_match(context: InteractionContext, loaded: LoadedTable, again: bool = True) -> None:
    """Give the caller their screen at a match: in their DM or, if that is closed, privately where they are.

    Without `again`, a DM that already shows this deal is not replaced.
    """
    services = context.services
    try:
        if context.reply.in_dm:
            await services.delivery.show(loaded, context.reply, context.account)
        elif posted := await services.delivery.post(loaded, context.account, again):
            link = Button("Go to my cards", url=f"https://discord.com/channels/@me/{posted.channel}/{posted.message}")
            await context.privately(Screen("Your cards are in your DMs.", rows=((link,),)))
        else:
            if loaded.posted.get(context.account, Posted()).reach is not Reach.FETCHES:
                advice = not_in_server(context.interaction.client, context.interaction.guild_id) or OPEN_DMS
                await context.reply.tell(
                    f"I could not send you a DM, so we will play here, where only you can see.\n-# {advice}"
                )
            await services.delivery.show(loaded, context.reply, context.account)
    finally:
        services.changed(loaded)


async def challenge(context: InteractionContext, kind: AnyKind, rules: Any, friend: Player) -> None:
    """A match for two. Its public message is here, but it does not take the channel's one table."""
    if friend.account in (None, context.account):
        raise Refusal("You cannot challenge yourself. Leave the opponent out to play the computer.")
    channel, seats = server_channel(context), Lobby(rules, (context.player, None), waiting=(friend,))
    context.services.throttle.deal(context.account, [friend.account or 0])
    table = Table(kind, rules, kind.score_type(), context.account, context.interaction.guild_id, channel, seating=seats)
    await _announce(context, await context.services.referee.open(table))
