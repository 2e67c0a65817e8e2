"""The self-test's steps that replace a picture, by every route that Discord has."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.rendering import RenderedMessage
from bot.chat.selftest.report import Outcome, WrongResult
from bot.chat.selftest.run import Run, acknowledge
from bot.screens.pictures.picture import Banner, Picture, illustration, row
from bot.screens.pictures.words import Label
from bot.screens.screen import Button, Screen
from cardcore.cards import DECK

QUICK_EDITS = 10

Write = Callable[[RenderedMessage], Awaitable[object]]


def numbered(number: int) -> Picture:
    return illustration(Banner(Label(str(number)), large=True), row(DECK[:number]))


def _media(written: object) -> discord.MediaGalleryItem | None:
    message = written.resource if isinstance(written, discord.InteractionCallbackResponse) else written
    parts = message.components if isinstance(message, discord.Message) else []
    return next((part.items[0] for part in parts if isinstance(part, discord.MediaGalleryComponent)), None)


class _Counter:
    """One message whose picture shows a number. Each write raises the number, and checks Discord's reply."""

    def __init__(self, run: Run, place: str) -> None:
        self._run, self._place = run, place
        self._number = 0
        self._attachment: int | None = None
        self.message: discord.Message | None = None

    async def write(self, request: Write) -> None:
        number = self._number + 1
        screen = Screen(f"**Self-test: {self._place}**", numbered(number), prompt=f"Does the picture say {number}?")
        written = await request(self._run.question(screen))
        if self.message is None and isinstance(written, discord.Message):
            self.message = written
        item = _media(written)
        if item is None or item.description != numbered(number).alt:
            raise WrongResult("the picture is not the one sent")
        if item.media.attachment_id and item.media.attachment_id == self._attachment:
            raise WrongResult("the old picture stayed")
        self._number, self._attachment = number, item.media.attachment_id

    async def step(self, route: str, request: Write) -> None:
        await self._run.attempt(f"{self._place}: {route}", self.write(request))

    async def edit(self, page: RenderedMessage) -> object:
        assert self.message
        return await self.message.edit(**page.as_edit())

    async def confirm_then_replace(self) -> None:
        """The answer's own press is the last two routes."""
        press = await self._run.press()
        self._run.note_answer(f"{self._place}: seen", press)
        if press:
            await self.step("press", lambda page: press.response.edit_message(**page.as_edit()))
            await acknowledge(press)
            await self.step("edit after press", lambda page: press.edit_original_response(**page.as_edit()))


async def first_answer(run: Run) -> None:
    """The command's own answer, which becomes the report at the end."""
    text = "**Self-test.** Answer each question as it comes below. It takes about a minute."
    page, response = run.page(Screen(text, numbered(1))), run.command.response
    if not await run.attempt("private: first answer", response.send_message(**page.as_new(), ephemeral=True)):
        await response.send_message(**page.without_files().as_new(), ephemeral=True)


async def private(run: Run) -> None:
    counter = _Counter(run, "private")
    await counter.step("follow-up", run.follow_up)
    if counter.message:
        await counter.step("token edit", counter.edit)
        await counter.confirm_then_replace()


async def public(run: Run) -> None:
    if run.command.guild_id is None:
        run.note("public", Outcome.SKIPPED, "not in a server")
        return
    counter = _Counter(run, "public")
    await counter.step("follow-up", lambda page: run.follow_up(page, private=False))
    if counter.message:
        await counter.step("token edit", counter.edit)
        await counter.confirm_then_replace()
    await run.next_step()
    await _ordinary(
        run, _Counter(run, "public"), run.command.client.get_partial_messageable(run.command.channel_id or 0)
    )


async def _ordinary(run: Run, counter: _Counter, target: discord.abc.Messageable) -> None:
    await counter.step("new message", lambda page: target.send(**page.as_new()))
    if counter.message:
        run.delete_later(counter.message)
        await counter.step("ordinary edit", counter.edit)


async def point_to_dm(run: Run, message: discord.Message) -> None:
    if run.latest.guild_id is not None:
        link = Button("Go to the DM", url=f"https://discord.com/channels/@me/{message.channel.id}/{message.id}")
        pointer = run.page(Screen("The next question is in your DMs.", rows=((link,),)))
        await run.attempt("DM: link to it", run.follow_up(pointer))


async def direct(run: Run) -> None:
    counter = _Counter(run, "DM")
    await _ordinary(run, counter, run.command.user)
    if counter.message:
        await point_to_dm(run, counter.message)
        await counter.confirm_then_replace()


async def quick_edits(run: Run) -> None:
    counter = _Counter(run, "quick edits")

    async def count_up() -> bool:
        counter.message = await run.follow_up(run.page(Screen("**Self-test: quick edits**")))
        for _ in range(QUICK_EDITS):
            await counter.write(counter.edit)
        return True

    if await run.attempt("ten quick edits", count_up()):
        await run.confirm("ten quick edits: seen")
