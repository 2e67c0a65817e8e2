"""Whole screens: a game's body inside what every table shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.screens import joining
from bot.screens.game import AnyScreens, Body
from bot.screens.lobby import lobby_screen
from bot.screens.paging import MORE
from bot.screens.scene import Scene, names_at, scene_of
from bot.screens.screen import Button, Controls, Private, Public, Screen, Tone, in_rows, lines
from bot.screens.sheets.scene import sheet_button
from bot.tables import dealing, play, requests, swapping
from bot.tables.messages import Reach
from bot.tables.play import FORCED_PLAYS
from bot.tables.players import escaped, listed
from bot.tables.table import AnyTable, Status
from cardcore.game import Seat

MY_HAND = Button("My hand", "hand", tone=Tone.MAIN)
CHANGE_PLAYERS = Button("Change players", "change")
HAND_OVER = Button("Hand over a seat", "ask", "swap")
REFRESH = Button("Refresh", "refresh")
PICK_THEM_OUT = "Pick these cards from your own deck, then press **Ready**."
FALLS_BEHIND = "-# This message can fall behind. Press **Refresh** at each new deal, or if nothing seems to happen."
OPEN_DMS = "To get DMs, tap the server's name, then Privacy Settings, and allow Direct Messages."


@dataclass(frozen=True)
class Reader:
    """How one private message is being read."""

    account: int
    preferences: Mapping[str, str] = field(default_factory=dict)
    ephemeral: bool = False
    """True for a message that only its reader sees, and that cannot be updated for long."""
    seat: Seat | None = None
    """Which of a shared account's hands is showing."""
    page: str = ""
    remark: str = ""


def heading(table: AnyTable) -> str:
    return f"**{table.title} · Deal {table.number}**"


def _key(table: AnyTable) -> str:
    deal, game = table.in_play()
    if not table.kind.dealing.shows_key(game.view(None)):
        return ""
    if table.plan.follows_from(deal.key):
        return "-# The key stays secret, because the next deals follow from it."
    return f"-# Key `{deal.key}`"


def _small_print(table: AnyTable, screens: AnyScreens) -> str:
    deal, _ = table.in_play()
    prepared, caveat = len(table.plan.prepared), screens.caveat(deal.key)
    computers = [name for name, player in zip(table.names, table.players, strict=True) if player.computer]
    if deal.brought:  # its key is no secret of ours, so a fingerprint would prove nothing
        left = len(table.plan.coming)
        return f"-# {left} more to come from there" if left else "-# The deals after this one are shuffled."
    return lines(
        f"-# Played by the computer: {listed(computers)}" if computers and not table.fixed_seats else "",
        caveat and f"-# {caveat}",
        f"-# Fingerprint {deal.fingerprint}" + (f" · {prepared} more prepared" if prepared else ""),
        _key(table),
    )


def _news(table: AnyTable) -> list[str]:
    news, (deal, game) = [*table.notes, table.remark], table.in_play()
    if deal.struck or (game.outcome and not table.kind.real_cards and not table.kind.scoring.is_scored(deal.line)):
        news.append("**This hand is off the score sheet, and counts for nothing.**")
    if deal.seeded:
        news.append("Dealt from a seed: anyone who knows it knows every hand.")
    if deal.brought:
        news.append("Dealt from a file or link: whoever brought it may know every hand.")
    return news


def _empty_seats(table: AnyTable) -> list[str]:
    return [seat for seat, player in zip(table.seat_names, table.players, strict=True) if player.gone]


def _prompt(table: AnyTable, body: Body) -> str:
    """What the table is waiting for."""
    if table.lobby:
        return f"✋ **The players are being changed** in <#{table.channel}>."
    if request := table.request:
        others = listed([escaped(player.name) for player in requests.asked(table)], "or")
        return f"✋ **{table.names[request.seat]} asks to {request.what}.** {others}: do you agree?"
    if empty := _empty_seats(table):
        return f"✋ **Nobody sits {listed(empty)} now.** Press **Hand over a seat** to fill it, or **Change players**."
    return body.prompt


def _answers(table: AnyTable, account: int | None) -> tuple[Button, ...]:
    if table.request is None:
        return ()
    if account is None or requests.answering(table, account) is not None:
        return Button("Agree", "agree", tone=Tone.GO), Button("No", "decline")
    return (Button("Never mind", "decline"),) if table.players[table.request.seat].account == account else ()


def _end_label(table: AnyTable) -> str:
    return "Stop" if table.fixed_seats else "End table"


def _next(table: AnyTable, screens: AnyScreens) -> tuple[Button, ...]:
    if not dealing.may_deal_next(table):
        return ()
    deal, game = table.in_play()
    verb, arg = ("ask", "next") if dealing.leaves_unscored(table) else ("next", "")
    tone = Tone.PLAIN if game.outcome is None else Tone.MAIN
    onward = Button(screens.next_label(deal.rules, table.score), verb, arg, tone)
    return (onward, Button(_end_label(table), "ask", "end")) if table.fixed_seats else (onward,)


def _housekeeping(table: AnyTable) -> tuple[Button, ...]:
    wanted = (
        (Button("Redeal", "ask", "redeal"), dealing.may_redeal(table)),
        (CHANGE_PLAYERS, not table.fixed_seats),
        (HAND_OVER, not table.fixed_seats),
        (Button("Download my hands", "deals"), bool(table.plan.prepared)),
    )
    return tuple(button for button, offered in wanted if offered)


def _seldom(table: AnyTable, reader: Reader) -> tuple[Button, ...]:
    """Only behind More."""
    forced = reader.preferences.get(FORCED_PLAYS) == "on"
    label, value = ("Stop playing forced cards for me", "off") if forced else ("Play forced cards for me", "on")
    wanted = (
        (Button(label, "prefer", f"{FORCED_PLAYS}={value}"), table.kind.paced),
        (Button("New game", "ask", "new"), not table.fixed_seats and any(table.figures)),
        (Button(_end_label(table), "ask", "end", Tone.STOP), True),
    )
    return tuple(button for button, offered in wanted if offered)


def _take_back(table: AnyTable, seat: Seat | None) -> tuple[Button, ...]:
    slip = None if seat is None else play.last_slip(table, seat)
    return (Button("Take back", "take-back", f"{seat}:{slip}"),) if slip else ()


def _unseated(table: AnyTable, account: int) -> Screen:
    text, rows = f"**{table.title}**: you are no longer at this table.", []
    if kept := swapping.kept_seats(table, account):
        text = f"**{table.title}**: {table.names[kept[0].seat]} is playing in your place."
        rows.append((Button("Take my seat back", "reseat", tone=Tone.MAIN),))
    if table.request and requests.answering(table, account):
        return Screen(lines(text, _prompt(table, Body(""))), rows=(_answers(table, account), *rows))
    return Screen(text, rows=tuple(rows))


def _seat_line(table: AnyTable, seat: Seat, reach: Mapping[int, Reach]) -> str:
    name, player = names_at(table)[seat], table.players[seat]
    facts = [f"{name.seat}: **{name}**"]
    if player.guest and player.account:
        facts.append(f"guest of {table.names[table.seats_of(player.account)[0]]}")
    if seat == table.in_play()[0].dealer:
        facts.append("dealer")
    if seat in table.ready:
        facts.append("✅ ready")
    elif player.account:
        words = {Reach.SENDING: "sending…", Reach.REACHED: "hand sent", Reach.FETCHES: "uses My hand"}
        facts.append(words.get(reach.get(player.account, Reach.SENDING), "⚠️ not reached"))
    return " · ".join(facts)


def _unreached(table: AnyTable, reach: Mapping[int, Reach], dm_advice: str) -> str:
    missed = [account for account in table.accounts if reach.get(account) in (Reach.CLOSED, Reach.FAILED)]
    if not missed:
        return ""
    who = listed([table.names[table.seats_of(account)[0]] for account in missed])
    advice = f"\n-# {dm_advice}" if any(reach[account] is Reach.CLOSED for account in missed) else ""
    return f"⚠️ I could not send a DM to {who}. Press **My hand** to see your cards here, privately.{advice}"


def _ended(table: AnyTable, screens: AnyScreens) -> Screen:
    standing = screens.sheets.standing(table.deal.rules, table.score, names_at(table)) if table.deal else ""
    rows = ((sheet_button("Score sheet", table.deal.sheet),),) if table.deal and any(table.figures) else ()
    return Screen(lines(f"**{table.title}**: this table has ended.", standing, table.notes), rows=rows)


def turn_mention(account: int) -> Public:
    return Public(Screen(f"<@{account}>, it is your turn.", rows=((MY_HAND,),), pings=(account,), plain=True))


def notice(table: AnyTable, account: int) -> Private:
    """What a new DM says until it is edited into the hand. It shows on a locked phone, so it names no card."""
    words = "it is your turn" if account in play.nudged(table) else "your hand is here"
    button = Button("Show my cards", "refresh", tone=Tone.MAIN)
    return Private(account, Screen(f"Deal {table.number}: {words} ({table.title}).", rows=((button,),), plain=True))


def public(table: AnyTable, screens: AnyScreens, reach: Mapping[int, Reach], dm_advice: str = OPEN_DMS) -> Public:
    if table.status is Status.ENDED:
        return Public(_ended(table, screens))
    if table.lobby:
        return Public(lobby_screen(table, table.lobby))
    body = screens.show(scene_of(table, None))
    seats = [_seat_line(table, seat, reach) for seat in range(len(table.players))] if table.kind.real_cards else []
    text = lines(
        heading(table), body.text, seats, _unreached(table, reach, dm_advice), _news(table), joining.waiting_line(table)
    )
    # While a hand may still be in play, a thumb aiming for My hand must not find Next deal.
    onward, early = (_next(table, screens), ()) if table.in_play()[1].outcome else ((), _next(table, screens))
    groups = (
        _answers(table, None),
        (MY_HAND, *onward, *body.extras),
        (*body.more, *early, *_housekeeping(table), *joining.buttons(table)),
    )
    rows = (*(() if table.request else body.rows), *(row for group in groups for row in in_rows(group)))
    return Public(
        Screen(text, body.picture, rows, prompt=_prompt(table, body), small_print=_small_print(table, screens))
    )


def _covered(table: AnyTable, seats: tuple[Seat, ...], public: Body) -> Body:
    """Two people share this screen, so it shows only what the channel sees until one of them asks."""
    names = names_at(table)
    shows = tuple(Button(f"Show {names[seat].plain}'s hand", "show", str(seat), Tone.MAIN) for seat in seats)
    who = listed([f"**{names[seat]}** ({names[seat].seat})" for seat in seats])
    text = lines(f"This screen is for {who}. Look away while the other looks.", public.text)
    return replace(public, text=text, rows=in_rows(shows))


def _ready(table: AnyTable, seat: Seat) -> Button:
    if seat in table.ready:
        return Button("✓ Ready", "ready", f"{seat}:{table.number}", disabled=True)
    return Button("Ready", "ready", f"{seat}:{table.number}", Tone.GO)


def _changing(table: AnyTable) -> tuple[Button, ...]:
    link = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return Button("Go to the table", url=link), Button("Cancel the change", "cancel")


def _sorting(table: AnyTable, seat: Seat | None) -> bool:
    """The seat's player is still picking their hand out of a real deck."""
    return table.kind.real_cards and seat is not None and seat not in table.ready and not table.in_play()[1].outcome


def _rows(
    table: AnyTable, screens: AnyScreens, reader: Reader, scene: Scene[Any, Any, Any], body: Body, shared: bool
) -> tuple[Controls, ...]:
    seat, over = scene.seat, table.in_play()[1].outcome is not None
    hide = (Button("Hide", "show", tone=Tone.MAIN),) if shared and seat is not None else ()
    refresh = (REFRESH,) if reader.ephemeral else ()
    answers = _changing(table) if table.lobby else _answers(table, reader.account)
    # Until its player is ready, a thumb aiming for Ready must not find Next deal.
    sorting = _sorting(table, seat)
    if reader.page == MORE:
        more = (*(_next(table, screens) if sorting else ()), *body.more, *_housekeeping(table), *_seldom(table, reader))
        return *in_rows(answers), *in_rows(more), (scene.turn_to("Back", "", Tone.MAIN), *hide, *refresh)
    onward = () if sorting else _next(table, screens)
    usual = answers or (*((*onward, *body.extras) if over else (*body.extras, *onward)), *_take_back(table, seat))
    paused = table.lobby or (table.request and not table.kind.real_cards)
    ready = table.kind.real_cards and not (over or answers or body.rows)
    return (
        *([(_ready(table, seat),)] if ready and seat is not None else []),
        *(() if paused else body.rows),
        *([(HAND_OVER, CHANGE_PLAYERS)] if _empty_seats(table) and not answers else []),
        *in_rows((*hide, *usual, scene.turn_to("More…", MORE), *refresh)),
    )


def private(table: AnyTable, screens: AnyScreens, reader: Reader) -> Private:
    seats = table.seats_of(reader.account)
    if table.status is Status.ENDED:
        return Private(reader.account, _ended(table, screens))
    if not seats:
        return Private(reader.account, _unseated(table, reader.account))
    # Someone who gave up a seat on this screen may still be beside it, and may take the seat back.
    shared = len(seats) > 1 or len(swapping.seats_seen(table, reader.account)) > 1
    seat = seats[0] if not shared else reader.seat if reader.seat in seats else None
    scene = scene_of(table, seat, reader.page, reader.preferences)
    body = screens.show(scene)
    if seat is None:
        body = _covered(table, seats, body)
    where = f" · <#{table.channel}>" if table.channel else ""
    text = lines(heading(table) + where, body.text, _news(table))
    sorting = _sorting(table, seat) and reader.page != MORE and not table.in_play()[0].entries
    nudge = "⏰ **The table is waiting for you.**" if reader.account in play.nudged(table) else ""
    prompt = lines(_prompt(table, body) or (PICK_THEM_OUT if sorting else ""), reader.remark or nudge)
    small_print = lines(FALLS_BEHIND if reader.ephemeral else "", _small_print(table, screens))
    rows = _rows(table, screens, reader, scene, body, shared)
    return Private(reader.account, Screen(text, body.picture, rows, prompt=prompt, small_print=small_print))
