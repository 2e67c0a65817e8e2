"""Tricks on a screen, for any game that has them."""

from typing import Any

from bot.pictures.panels import Baize, Spot
from bot.pictures.picture import Label, Panel, suit_rows
from bot.table.hands import Suits, card_rows
from bot.table.kind import Scene
from bot.table.screen import Button
from cardcore.cards import Cards, faces
from cardcore.game import Seat
from cardcore.tricks import Tricks, play

AnyScene = Scene[Any, Any, Any]


def who(scene: AnyScene, seat: Seat) -> str:
    return "You" if seat == scene.seat else str(scene.names[seat])


def turn_line(scene: AnyScene, seat: Seat, action: str) -> str:
    return (
        f"👉 **Your turn to {action}.**" if seat == scene.seat else f"Waiting for **{scene.names[seat]}** to {action}."
    )


def trick_lines(scene: AnyScene, tricks: Tricks) -> list[str]:
    text = []
    if tricks.done:
        text.append(f"Last trick: {faces(tricks.done[-1].cards)} to {scene.names[tricks.winners[-1]]}")
    if tricks.current.cards:
        winner, _ = tricks.winning(tricks.current)
        plays = [
            f"{who(scene, seat)} {card.face}" + " (winning)" * (seat == winner)
            for seat, card in tricks.plays(tricks.current)
        ]
        text.append(f"This trick: {' · '.join(plays)}")
    return text


def baize(scene: AnyScene, tricks: Tricks, bottom: Seat = 0) -> Baize:
    """The reader sits at the bottom. A finished trick stays until the next one is led to."""
    finished = bool(tricks.done) and not tricks.current.cards
    trick = tricks.done[-1] if finished else tricks.current
    played, winner = dict(tricks.plays(trick)), tricks.winning(trick)[0] if trick.cards else None
    first = bottom if scene.seat is None else scene.seat
    seats = [(first + step) % tricks.seats for step in range(tricks.seats)]
    spots = tuple(
        Spot(
            scene.names[seat].label(after=" (led)" * (seat == trick.leader and bool(played))),
            played.get(seat),
            seat == winner,
            seat == tricks.turn and not finished,
        )
        for seat in seats
    )
    return Baize(spots, scene.names[tricks.turn].label(after=" took it") if finished else Label(""))


def hand_panels(suits: Suits, playable: Cards, marked: Cards = ()) -> tuple[Panel, ...]:
    """With anything playable, the rest is dimmed."""
    dimmed = [card for cards in suits.values() for card in cards if playable and card not in playable]
    return suit_rows(suits, marked=marked, dimmed=dimmed)


def play_buttons(scene: AnyScene, suits: Suits, playable: Cards) -> tuple[tuple[Button, ...], ...]:
    ordered = dict.fromkeys(card for cards in suits.values() for card in cards if card in playable)
    return card_rows([scene.card(card, play(card)) for card in ordered])
