"""Whole screens: a game's body inside what every table shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.table import actions, requests, swapping
from bot.table.kind import FORCED_PLAYS, Body
from bot.table.lobby import lobby
from bot.table.players import listed
from bot.table.scenes import scene_of
from bot.table.screen import Button, Controls, Private, Public, Screen, Tone, in_rows, lines
from bot.table.state import Status, Table
from bot.table.store import Reach
from cardcore.game import Seat

MORE = "more"
MY_HAND = Button("My hand", "hand", tone=Tone.MAIN)
REFRESH = Button("Refresh", "refresh")
OPEN_DMS = "To get DMs, tap the server's name, then Privacy Settings, and allow Direct Messages."


@dataclass(frozen=True)
class Reader:
    """How one private message is being read."""

    account: int
    preferences: Mapping[str, str] = field(default_factory=dict)
    fleeting: bool = False
    """It is a message that only its reader sees, and that cannot be updated for long."""
    seat: Seat | None = None
    """Which of a shared account's hands is showing."""
    page: str = ""
    remark: str = ""


def heading(table: Table) -> str:
    return f"**{table.title} · Deal {table.number}**"


def _key(table: Table) -> str:
    hand, game = table.in_play()
    if not table.kind.shows_key(game.view(None)):
        return ""
    if table.plan.follows_from(hand.key):
        return "-# The key stays secret, because the next deals follow from it."
    return f"-# Key `{hand.key}`"


def _small_print(table: Table) -> str:
    hand, _ = table.in_play()
    prepared, caveat = len(table.plan.prepared), table.kind.caveat(hand.key)
    computers = [name for name, player in zip(table.names, table.players, strict=True) if player.computer]
    if hand.brought:  # its key is no secret of ours, so a fingerprint would prove nothing
        left = len(table.plan.coming)
        return f"-# {left} more to come from there" if left else "-# The deals after this one are shuffled."
    return lines(
        f"-# Played by the computer: {listed(computers)}" if computers and table.kind.in_channel else "",
        caveat and f"-# {caveat}",
        f"-# Fingerprint {hand.fingerprint}" + (f" · {prepared} more prepared" if prepared else ""),
        _key(table),
    )


def _news(table: Table) -> list[str]:
    news = list(table.notes)
    if table.in_play()[0].seeded:
        news.append("Dealt from a seed: anyone who knows it knows every hand.")
    if table.in_play()[0].brought:
        news.append("Dealt from a file or link: whoever brought it may know every hand.")
    if request := table.request:
        others = listed([table.names[seat] for seat in request.who], "or")
        news.append(f"✋ **{table.names[request.seat]} asks to {request.what}.** {others}: do you agree?")
    return news


def _answers(table: Table, account: int | None) -> tuple[Button, ...]:
    if table.request is None:
        return ()
    if account is None or requests.answering(table, account) is not None:
        return Button("Agree", "agree", tone=Tone.GO), Button("No", "decline")
    return (Button("Never mind", "decline"),) if table.players[table.request.seat].account == account else ()


def _next(table: Table) -> tuple[Button, ...]:
    if not actions.may_deal_next(table):
        return ()
    kind, (hand, game) = table.kind, table.in_play()
    verb, arg = ("ask", "next") if kind.next_warning(game.view(None)) else ("next", "")
    onward = Button(kind.next_label(hand.rules, table.score), verb, arg, Tone.PLAIN if kind.own_cards else Tone.MAIN)
    return (onward,) if table.kind.in_channel else (onward, Button(table.kind.end_label, "ask", "end"))


def _housekeeping(table: Table) -> tuple[Button, ...]:
    wanted = (
        (Button("Redeal", "ask", "redeal"), actions.may_redeal(table)),
        (Button("Change players", "change"), table.kind.in_channel),
        (Button("Download my hands", "deals"), bool(table.plan.prepared)),
    )
    return tuple(button for button, offered in wanted if offered)


def _seldom(table: Table, reader: Reader) -> tuple[Button, ...]:
    """Only behind More."""
    forced = reader.preferences.get(FORCED_PLAYS) == "on"
    label, value = ("Stop playing forced cards for me", "off") if forced else ("Play forced cards for me", "on")
    wanted = (
        (Button(label, "prefer", f"{FORCED_PLAYS}={value}"), table.kind.paced),
        (Button("Hand over a seat", "ask", "swap"), table.kind.in_channel),
        (Button("New game", "ask", "new"), table.kind.in_channel and table.has_score),
        (Button(table.kind.end_label, "ask", "end", Tone.STOP), True),
    )
    return tuple(button for button, offered in wanted if offered)


def _take_back(table: Table, seat: Seat | None) -> tuple[Button, ...]:
    slip = None if seat is None else actions.last_slip(table, seat)
    return (Button("Take back", "back", f"{seat}:{slip}"),) if slip else ()


def _unseated(table: Table, account: int) -> Screen:
    if sitter := swapping.away(table, account):
        back = Button("Take my seat back", "return", tone=Tone.MAIN)
        return Screen(f"**{table.title}**: {table.names[sitter.seat]} is playing in your place.", rows=((back,),))
    return Screen(f"**{table.title}**: you are no longer at this table.")


def _seat_line(table: Table, seat: Seat, reach: Mapping[int, Reach]) -> str:
    name, player = table.names[seat], table.players[seat]
    facts = [f"{name.seat}: **{name}**"]
    if player.guest and player.account:
        facts.append(f"guest of {table.names[table.seats_of(player.account)[0]]}")
    if seat == table.in_play()[0].dealer:
        facts.append("dealer")
    if seat in table.ready:
        facts.append("✅ ready")
    elif player.account:
        words = {Reach.SENDING: "sending…", Reach.REACHED: "hand sent"}
        facts.append(words.get(reach.get(player.account, Reach.SENDING), "⚠️ not reached"))
    return " · ".join(facts)


def _unreached(table: Table, reach: Mapping[int, Reach]) -> str:
    missed = [account for account in table.accounts if reach.get(account) in (Reach.CLOSED, Reach.FAILED)]
    if not missed:
        return ""
    who = listed([table.names[table.seats_of(account)[0]] for account in missed])
    advice = f"\n-# {OPEN_DMS}" if any(reach[account] is Reach.CLOSED for account in missed) else ""
    return f"⚠️ I could not send a DM to {who}. Press **My hand** to see your cards here, privately.{advice}"


def _ended(table: Table) -> Screen:
    standing = table.kind.standing(table.hand.rules, table.score, table.names) if table.hand else ""
    return Screen(lines(f"**{table.title}**: this table has ended.", standing, table.notes))


def public(table: Table, reach: Mapping[int, Reach]) -> Public:
    if table.status is Status.ENDED:
        return Public(_ended(table))
    if table.seating:
        return Public(lobby(table, table.seating))
    body = table.kind.show(scene_of(table, None))
    seats = [_seat_line(table, seat, reach) for seat in range(len(table.players))] if table.kind.own_cards else []
    text = lines(heading(table), seats, body.text, _unreached(table, reach), _news(table))
    groups = (_answers(table, None), (MY_HAND, *_next(table), *body.extras), (*body.more, *_housekeeping(table)))
    rows = (*body.rows, *(row for group in groups for row in in_rows(group)))
    return Public(Screen(text, body.picture, rows, small_print=_small_print(table)))


def _covered(table: Table, seats: tuple[Seat, ...], public: Body) -> Body:
    """Two people share this screen, so it shows only what the channel sees until one of them asks."""
    shows = tuple(Button(f"Show {table.names[seat].plain}'s hand", "show", str(seat), Tone.MAIN) for seat in seats)
    who = listed([f"**{table.names[seat]}** ({table.names[seat].seat})" for seat in seats])
    text = lines(f"This screen is for {who}. Look away while the other looks.", public.text)
    return replace(public, text=text, rows=in_rows(shows))


def _ready(table: Table, seat: Seat) -> Button:
    if seat in table.ready:
        return Button("✓ Ready", "ready", f"{seat}:{table.number}", disabled=True)
    return Button("Ready", "ready", f"{seat}:{table.number}", Tone.GO)


def private(table: Table, reader: Reader) -> Private:
    seats = table.seats_of(reader.account)
    if table.status is Status.ENDED:
        return Private(reader.account, _ended(table))
    if not seats:
        return Private(reader.account, _unseated(table, reader.account))
    # Someone who gave up a seat on this screen may still be beside it, and may take the seat back.
    shared = len(seats) > 1 or any(account == reader.account and seat not in seats for account, seat in table.seen)
    seat = seats[0] if not shared else reader.seat if reader.seat in seats else None
    scene = scene_of(table, seat, reader.page, reader.preferences)
    body = table.kind.show(scene)
    if seat is None:
        body = _covered(table, seats, body)
    hide = (Button("Hide", "show", tone=Tone.MAIN),) if shared and seat is not None else ()
    refresh = (REFRESH,) if reader.fleeting else ()
    # Until its player is ready, a thumb aiming for Ready must not find Next deal.
    sorting = table.kind.own_cards and seat is not None and seat not in table.ready and not table.in_play()[1].outcome
    rows: tuple[Controls, ...]
    if reader.page == MORE:
        rows = (
            *in_rows(_answers(table, reader.account)),
            *in_rows((*(_next(table) if sorting else ()), *body.more, *_housekeeping(table), *_seldom(table, reader))),
            (scene.turn_to("Back", ""), *hide, *refresh),
        )
    else:
        ready = ((_ready(table, seat),),) if table.kind.own_cards and seat is not None else ()
        usual = _answers(table, reader.account) or (
            *(() if sorting else _next(table)),
            *body.extras,
            *_take_back(table, seat),
        )
        rows = (*ready, *body.rows, *in_rows((*hide, *usual, scene.turn_to("More…", MORE), *refresh)))
    where = f" · <#{table.channel}>" if table.channel else ""
    changing = f"The players are being changed in <#{table.channel}>." if table.seating else ""
    text = lines(heading(table) + where, body.text, _news(table), changing, reader.remark)
    return Private(reader.account, Screen(text, body.picture, rows, small_print=_small_print(table)))
