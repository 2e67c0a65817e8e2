"""Starting a table in a channel."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.chat.club import Visit
from bot.chat.trouble import missing_permissions, not_in_server
from bot.chat.voice import people_in
from bot.table import actions, seating
from bot.table.frames import OPEN_DMS
from bot.table.kind import AnyKind
from bot.table.plan import Plan
from bot.table.players import Player, escaped, listed, person
from bot.table.referee import Sitting
from bot.table.screen import Button, Screen, Tone, question
from bot.table.state import Seating, Status, Table
from bot.table.store import CHANNEL, Posted, Reach
from cardcore.game import Refusal

ABANDONED_AFTER = 60 * 60

Member = discord.Member | discord.User


def player_for(name: str, account: int, is_bot: bool) -> Player:
    player = person(name, account)
    if is_bot:
        raise Refusal(f"{escaped(player.name)} is a bot, and bots cannot hold cards. Name a person instead.")
    return player


async def _present(visit: Visit) -> list[Player]:
    """The caller, and the people in their voice channel."""
    caller = visit.interaction.user
    channel = caller.voice.channel if isinstance(caller, discord.Member) and caller.voice else None
    others = await people_in(channel) if channel else []
    return [visit.player, *(player for player in others if player.account != visit.account)]


def server_channel(visit: Visit) -> int:
    if visit.interaction.guild_id is None or visit.interaction.channel_id is None:
        raise Refusal("That belongs to a table in a server. Use it in the channel where you play.")
    return visit.interaction.channel_id


def may_end(visit: Visit, table: Table) -> bool:
    abandoned = table.kind.in_channel and time.time() - table.touched > ABANDONED_AFTER
    return visit.account in (*table.accounts, *seating.gathering(table)) or visit.moderates(table.guild) or abandoned


def check_may_end(visit: Visit, table: Table) -> None:
    if not may_end(visit, table):
        state = "is being played here." if table.hand else "is waiting for players here: press **Join** on it to play."
        raise Refusal(
            f"{table.title} {state} Only its players or a moderator can end it, "
            "until it has been quiet for an hour. Another channel or a thread can have a table of its own."
        )


def _following(last: Sitting | None, table: Table) -> Table:
    """A new table takes over the deal number and the groups of the channel's last."""
    return replace(table, number=last.table.number, groups=seating.remembered(last.table)) if last else table


async def open_table(
    visit: Visit,
    kind: AnyKind,
    variants: Sequence[Any],
    named: Sequence[Member | None],
    plan: Plan,
    computers: bool = False,
) -> None:
    """Deal at once if the seats fill themselves; otherwise wait for players. `variants` are the rules on offer."""
    club, channel = visit.club, server_channel(visit)
    players = [player_for(member.display_name, member.id, member.bot) if member else None for member in named]
    present = [visit.player] if computers else await _present(visit)
    async with club.referee.lock(f"channel {channel}"):
        live = await club.live_in(channel)
        last = await club.last_in(channel, kind.game)
        if live:
            check_may_end(visit, live.table)
        table = Table(
            kind, variants[0], kind.score_type(), visit.account, visit.interaction.guild_id, channel, plan=plan
        )
        table = _following(last, table)
        seats = seating.first_seating(table, variants, players, present, guests=not computers)
        seats = seating.with_computers(seats) if computers else seats
        kind.cards(seats.rules, plan.draw()[0])  # refuses now what could not be dealt later
        table = replace(table, rules=seats.rules, seating=seats)
        sitting = await club.referee.open(
            replace(table, status=Status.PROPOSED) if live else visit.throttled(table, seating.arranged(table, seats))
        )
    if live is None:
        return await _announce(visit, sitting)
    await visit.privately(_in_the_way(live.table, kind), sitting.table.address(dialog=True))
    return None


def _in_the_way(live: Table, wanted: AnyKind) -> Screen:
    who = f" with {listed(live.names)}" if live.names else ""
    text = f"This channel already has **{live.title}**{who}. Carry on with it, or end it and start over?"
    if live.hand:
        text += "\nStarting over throws in the hand. I will remember the seats, and the score for the same players."
    carry_on = Button("Carry on", "table", tone=Tone.MAIN if live.kind is wanted else Tone.PLAIN, table=live.id)
    return question(text, carry_on, Button("Start over", "replace", live.id, Tone.STOP))


async def start_over(visit: Visit, new: Sitting, old_id: str) -> None:
    club, channel = visit.club, server_channel(visit)
    async with club.referee.lock(f"channel {channel}"):
        if new.table.status is not Status.PROPOSED:
            return await visit.reply.dismiss()
        old = await club.live_in(channel)
        if old and old.table.id != old_id:
            raise Refusal("Someone has started another table here since you asked, so I left it alone.")
        last = await club.last_in(channel, new.table.kind.game)

        def begin(table: Table) -> Table:
            table = _following(last, table)
            assert table.seating
            return visit.throttled(table, seating.arranged(table.revised(status=Status.LIVE), table.seating))

        if old:
            check_may_end(visit, old.table)
            await club.referee.change_both(old, lambda table: actions.end(table, visit.player), new, begin)
            club.changed(old)
        else:
            await club.referee.change(new, begin)
    club.changed(new)
    await visit.reply.dismiss()
    return await _warn(visit)


async def _announce(visit: Visit, sitting: Sitting) -> None:
    table = sitting.table
    visit.club.changed(sitting)
    if any(part and (part.seeded or part.brought) for part in (table.plan, table.hand)):
        # Anyone can look up the options behind a public answer, and these give the cards away.
        await visit.reply.tell(
            "The table is in the channel. I answer privately, so that what you typed stays your secret."
        )
    else:
        await visit.club.delivery.show(sitting, visit.reply, CHANNEL)
    await _warn(visit)


async def _warn(visit: Visit) -> None:
    if absent := not_in_server(visit.interaction.client, visit.interaction.guild_id):
        await visit.reply.tell(absent)
    elif missing := missing_permissions(visit.interaction.app_permissions, visit.interaction.channel):
        await visit.reply.tell(f"{missing} Meanwhile `/table show` brings it up to date.")


async def show_match(visit: Visit, sitting: Sitting, again: bool = True) -> None:
    """Give the caller their screen at a match: in their DM or, if that is closed, privately where they are.

    Without `again`, a DM that already shows this deal is not replaced.
    """
    club = visit.club
    try:
        if visit.reply.in_dm:
            await club.delivery.show(sitting, visit.reply, visit.account)
        elif posted := await club.delivery.post(sitting, visit.account, again):
            link = Button("Go to my cards", url=f"https://discord.com/channels/@me/{posted.channel}/{posted.message}")
            await visit.privately(Screen("Your cards are in your DMs.", rows=((link,),)))
        else:
            if sitting.posted.get(visit.account, Posted()).reach is not Reach.FETCHES:
                advice = not_in_server(visit.interaction.client, visit.interaction.guild_id) or OPEN_DMS
                await visit.reply.tell(
                    f"I could not send you a DM, so we will play here, where only you can see.\n-# {advice}"
                )
            await club.delivery.show(sitting, visit.reply, visit.account)
    finally:
        club.changed(sitting)


async def challenge(visit: Visit, kind: AnyKind, rules: Any, friend: Player) -> None:
    """A match for two. Its public message is here, but it does not take the channel's one table."""
    if friend.account in (None, visit.account):
        raise Refusal("You cannot challenge yourself. Leave the opponent out to play the computer.")
    channel, seats = server_channel(visit), Seating(rules, (visit.player, None), waiting=(friend,))
    visit.club.throttle.deal(visit.account, [friend.account or 0])
    table = Table(kind, rules, kind.score_type(), visit.account, visit.interaction.guild_id, channel, seating=seats)
    await _announce(visit, await visit.club.referee.open(table))
