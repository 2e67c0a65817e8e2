"""People who play any kind of table at random, knowing only what their screens show."""

import asyncio
import random
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from benchmarks.support import PATIENCE, SEATS, finished, require
from bot.screens.custom_ids import read_custom_id
from bot.tables.commands.base import Stale
from tests.support.playing import is_a_play
from tests.support.wire import Call, Channel, Message, User, Wire
from tests.support.wire.world import Json

NEXT = "next"
ASKED = "asked "
"""Marks a move that waits for a second player to agree."""
FORMS = ("Enter the bid", "Enter the tricks", "Enter the result")
SCORING = {"Keep score": 1, "Score sheet": 1}
MODAL = 9  # Discord's number for a form


@dataclass(frozen=True)
class Game:
    command: str
    people: int = 1
    """One plays with computer players, two are a challenge, and more are named for the seats."""
    options: Mapping[str, str | bool] = field(default_factory=dict)
    dialogs: Mapping[str, float] = field(default_factory=dict)
    """Buttons that open a dialog with moves in it, and how often to think of each."""


GAMES = {
    "gin128_knees": Game("gin play", 1, {"rules": "gin128"}),
    "gin_standard_knees": Game("gin play", 1, {"rules": "standard", "level": "expert"}),
    "gin128_friends": Game("gin play", 2, {"rules": "gin128"}),
    "gin_standard_friends": Game("gin play", 2, {"rules": "standard"}),
    "pinochle_deal": Game("pinochle deal", 4, {"variant": "double-deck"}, SCORING),
    "pinochle_deal_cutthroat": Game("pinochle deal", 3, {"variant": "cutthroat"}, SCORING),
    "pinochle_play": Game("pinochle play", 4, {"variant": "single-deck"}),
    "pinochle_computers": Game("pinochle play", 1, {"variant": "double-deck", "computers": True}),
    "pinochle_computers_cutthroat": Game("pinochle play", 1, {"variant": "cutthroat", "computers": True}),
    "bridge_deal": Game("bridge deal", 4, dialogs=SCORING),
    "bridge_play": Game("bridge play", 4, dialogs={"Claim": 0.03}),
    "agram_computers": Game("agram play", 1, {"computers": True}),
}


@dataclass(frozen=True)
class Press:
    user: User
    message: Message
    custom_id: str
    entry: str = ""
    """The move that it makes, as `SEAT:MOVE`. A press on the way to a move has none."""
    typed: Mapping[str, str] | None = None

    @property
    def revision(self) -> str:
        return read_custom_id(self.custom_id).address.revision


def _filled(topic: str, blanks: Mapping[str, Json], chance: random.Random) -> tuple[dict[str, str], str]:
    """Answers for a form, and the move that they stand for."""
    typed = {name: chance.choice(blank["options"])["value"] for name, blank in blanks.items() if "options" in blank}
    if topic == "bid":
        typed["amount"] = blanks["amount"]["placeholder"]
        return typed, "bid {seat} {amount} {trump}".format_map(typed)
    if topic == "tricks":
        sides, whole = blanks.keys() - typed.keys(), int(re.findall(r"\d+", blanks["0"]["placeholder"])[0])
        points = [str(chance.randint(1, whole // len(sides))) for _ in range(len(sides) - 1)]
        points.append(str(whole - sum(map(int, points))))
        return dict(zip(sorted(sides), points, strict=True)), " ".join(["tricks", *points])
    contract = typed["level"] + typed["strain"] + "X" * int(typed["doubled"])
    return typed, f"result {topic} {contract} {typed['declarer']} {typed['tricks']}"


@dataclass
class Party:
    wire: Wire
    game: Game
    people: list[User]
    channel: Channel
    chance: random.Random
    table: str = ""
    spent: set[str] = field(default_factory=set)
    """Revisions that have been played on. A screen can still show one for a moment."""
    asked: str = ""
    midway: bool = False
    """Some of a move's several presses have been made."""
    presses: int = 0

    @classmethod
    def gather(cls, wire: Wire, game: Game, chance: random.Random) -> Self:
        """Before the bot starts, so that it knows the channel."""
        return cls(wire, game, [wire.user(name) for name in SEATS[: game.people]], wire.channel("cards"), chance)

    async def sit_down(self) -> None:
        host, *others = self.people
        named = {"opponent": others[0]} if len(others) == 1 else dict(zip(SEATS, self.people, strict=False))
        call = await self.wire.slash(
            host, self.channel, self.game.command, **(named if others else {}), **self.game.options
        )
        if len(others) == 1:
            await self.wire.press(others[0], await finished(call), "Accept")
        self.table = read_custom_id((await self.wire.until(self.offered))[0].custom_id).address.table

    def screens(self) -> list[tuple[Channel, list[Message]]]:
        """In each place that shows the table, the messages that still have buttons."""
        return [(place, [each for each in history if each.buttons]) for place, history in self._histories()]

    def _histories(self) -> list[tuple[Channel, list[Message]]]:
        places = [self.channel, *map(self.wire.dm, self.people)]
        return [(place, history) for place in places if (history := self.wire.history(place))]

    def _on(self, user: User, message: Message, dialogs: Collection[str]) -> list[Press]:
        """Revealing the hands and turning up the box are left alone."""
        in_public, found = message.only_for is None and message.channel == self.channel.id, []
        for label, custom_id in message.buttons.items():
            press = read_custom_id(custom_id)
            if press.address.revision in self.spent:
                continue
            if self.asked:
                found += [Press(user, message, custom_id, self.asked)] * (press.verb == "agree" and not in_public)
            elif press.verb == NEXT:
                found.append(Press(user, message, custom_id, NEXT))
            elif label in dialogs or (is_a_play(label, custom_id) and not press.arg.endswith((":reveal", ":box"))):
                found.append(Press(user, message, custom_id, press.arg if press.verb == "move" else ""))
        return found

    def offered(self, dialogs: Collection[str] | None = None) -> list[Press]:
        anyone = self.people[self.presses % len(self.people)]
        return [
            press
            for place, history in self._histories()
            for press in self._on(
                place.recipient or anyone, history[-1], self.game.dialogs if dialogs is None else dialogs
            )
        ]

    async def _push(self, press: Press) -> Call:
        self.presses += 1
        if press.typed is None:
            return await self.wire.press_id(press.user, press.message, press.custom_id)
        return await self.wire.submit(press.user, press.message, press.custom_id, press.typed)

    async def _follow(self, step: Press) -> Press | None:
        """Pick a card, or open a dialog or a form. None if that leads nowhere, as a scored hand's sheet does."""
        call = await self._push(step)
        if call.answer and call.answer["type"] == MODAL:
            form = call.answer["data"]
            seat, topic = read_custom_id(form["custom_id"]).arg.split(":")
            blanks = {each["component"]["custom_id"]: each["component"] for each in form["components"]}
            typed, move = _filled(topic, blanks, self.chance)
            return Press(step.user, step.message, form["custom_id"], ASKED * (topic == "bid") + f"{seat}:{move}", typed)
        onward = self._on(step.user, await finished(call), FORMS)
        return self.chance.choice(onward) if onward else None

    async def choose(self, dialogs: Collection[str] | None = None) -> Press:
        """The press that will make the next move. Those that lead up to it are made here."""
        step, self.midway = None, False
        async with asyncio.timeout(PATIENCE):
            while step is None:
                in_mind = [label for label, odds in self.game.dialogs.items() if self.chance.random() < odds]
                offered = partial(self.offered, in_mind if dialogs is None else dialogs)
                step = self.chance.choice(await self.wire.until(offered, PATIENCE))
                while step and not step.entry:
                    self.midway = True
                    step = await self._follow(step)
        self.midway = False
        return step

    async def send(self, press: Press) -> None:
        """Returns once the press is answered: its screen is redrawn, or its dialog is taken away."""
        call, pressed = await self._push(press), press.message
        if pressed.only_for is None:
            await finished(call)
            accepted = call.messages[0].id == pressed.id
        else:
            await self.wire.until(lambda: call.messages or pressed.id not in self.wire.world.messages[pressed.channel])
            accepted = not call.messages or call.message.text == str(Stale())
        require(accepted, f"{press.entry!r} was refused: {call.messages and call.message.text}")

    def made(self, press: Press) -> None:
        self.spent.add(press.revision)
        self.asked = press.entry.removeprefix(ASKED) if press.entry.startswith(ASKED) else ""

    async def make(self, press: Press) -> None:
        await self.send(press)
        self.made(press)
