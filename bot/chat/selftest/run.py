"""One run of the self-test: timing its requests, and waiting for its owner's presses."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import discord

from bot.chat.errors import DISCORD_ERRORS
from bot.chat.rendering import AddressedScreen, RenderedMessage, render
from bot.chat.selftest.report import Outcome, Result, WrongResult, error_code
from bot.chat.suits import Suits
from bot.screens.custom_ids import Address, read_custom_id
from bot.screens.screen import Button, Public, Screen, Tone
from bot.service.tasks import Tasks
from bot.tables.table import random_id

VERB = "selftest"
ANSWER_TIMEOUT = 75
YES, NO, SKIP = "yes", "no", "skip"

T = TypeVar("T")


def answer_of(press: discord.Interaction) -> str:
    return read_custom_id(str(dict(press.data or {}).get("custom_id"))).arg


async def acknowledge(press: discord.Interaction) -> None:
    if not press.response.is_done():
        with suppress(*DISCORD_ERRORS):
            await press.response.defer()


class Run:
    """Its requests bypass the bot's fall-backs, so that every refusal shows."""

    def __init__(self, command: discord.Interaction, suits: Suits, tasks: Tasks) -> None:
        self.command, self.suits, self.tasks = command, suits, tasks
        self.latest = command
        """The interaction to send follow-ups with: it is where the owner last pressed."""
        self.results: list[Result] = []
        self.id = random_id()
        self.address = self._new_address()
        """It changes with each question, so that a second tap does not answer the next one."""
        self._waiting: asyncio.Future[discord.Interaction] | None = None
        self._owner_left = False
        self._undeleted: list[Callable[[], Awaitable[object]]] = []

    def _new_address(self) -> Address:
        return Address(f"{self.id}.{random_id()}")

    def page(self, screen: Screen) -> RenderedMessage:
        return render(AddressedScreen.of(Public(screen), self.address), self.suits)

    def question(self, screen: Screen, *more: Button) -> RenderedMessage:
        answers = Button("Yes", VERB, YES, Tone.GO), Button("No", VERB, NO, Tone.STOP), Button("Skip", VERB, SKIP)
        return self.page(replace(screen, rows=(*([more] if more else []), answers)))

    def note(self, step: str, outcome: Outcome, detail: str = "") -> None:
        self.results.append(Result(step, outcome, detail))

    async def attempt(self, step: str, request: Awaitable[T]) -> T | None:
        """Time the request and note how it went. None if it failed."""
        began = time.monotonic()
        try:
            result = await request
        except (*DISCORD_ERRORS, WrongResult) as error:
            self.results.append(Result(step, Outcome.FAILED, error_code(error), time.monotonic() - began))
            return None
        self.results.append(Result(step, Outcome.OK, seconds=time.monotonic() - began))
        return result

    async def follow_up(self, page: RenderedMessage, private: bool = True) -> discord.WebhookMessage:
        message: discord.WebhookMessage = await self.latest.followup.send(**page.as_new(), ephemeral=private, wait=True)
        self.delete_later(message)
        return message

    def delete_later(self, message: discord.Message) -> None:
        self._undeleted.append(message.delete)

    async def next_step(self) -> None:
        """Delete the last step's messages. Any that cannot be is tried again at the end."""
        self.address = self._new_address()
        for delete in list(self._undeleted):
            with suppress(*DISCORD_ERRORS):
                await self._delete(delete)

    async def clean_up(self) -> None:
        while self._undeleted:
            await self._delete(self._undeleted[0])

    async def _delete(self, delete: Callable[[], Awaitable[object]]) -> None:
        with suppress(discord.NotFound):
            await delete()
        self._undeleted.remove(delete)

    def deliver(self, press: discord.Interaction, address: Address) -> bool:
        """Hand a press to the step that waits for it, which then answers it. False if none waits."""
        if address != self.address or self._waiting is None or self._waiting.done():
            return False
        self._waiting.set_result(press)
        return True

    async def press(self) -> discord.Interaction | None:
        """The owner's next press, not yet answered. After one wait in vain, nothing more is waited for."""
        if self._owner_left:
            return None
        self._waiting = asyncio.get_running_loop().create_future()
        timeout = asyncio.create_task(self.tasks.pause(ANSWER_TIMEOUT))
        await asyncio.wait((self._waiting, timeout), return_when=asyncio.FIRST_COMPLETED)
        timeout.cancel()
        self._owner_left = self._waiting.cancel()
        if self._owner_left:
            return None
        self.latest = self._waiting.result()
        return self.latest

    def note_answer(self, step: str, press: discord.Interaction | None) -> None:
        answer = answer_of(press) if press else ""
        if answer == YES:
            self.note(step, Outcome.OK)
        elif answer == NO:
            self.note(step, Outcome.FAILED, "answered No")
        else:
            self.note(step, Outcome.SKIPPED, "" if press else "no answer")

    async def confirm(self, step: str) -> None:
        """Wait for the answer to the question that is showing."""
        press = await self.press()
        self.note_answer(step, press)
        if press:
            await acknowledge(press)
