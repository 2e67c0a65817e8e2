"""The self-test's other steps: a download, a form, emojis, a link, the voice list and a notification."""

import discord

from bot.chat.press import form_answers
from bot.chat.rendering import modal
from bot.chat.selftest.pictures import numbered, point_to_dm
from bot.chat.selftest.report import Outcome, WrongResult
from bot.chat.selftest.run import NO, SKIP, VERB, Run, acknowledge, answer_of
from bot.chat.voice import people_in
from bot.screens.screen import Blank, Button, Choice, Download, Form, Screen, Tone
from bot.tables.players import escaped, listed
from cardcore.bridge.board import Board, Vulnerable, hands_of
from cardcore.bridge.contract import Contract, Strain
from cardcore.bridge.lin import handviewer_link
from cardcore.bridge.record import Record
from cardcore.cards import DECK, SUITS_SHOWN, Suit
from cardcore.shuffle import key_from_seed, shuffled

RING_DELAY = 5
RING_WORDS = "Self-test: ring, ring"
MOST_NAMED = 30
_START = "start"
_SOUTH = 2


async def _ask(run: Run, step: str, screen: Screen, *more: Button) -> None:
    if await run.attempt(step, run.follow_up(run.question(screen, *more))):
        await run.confirm(f"{step}: seen")


async def download(run: Run) -> None:
    file = Download("self-test.txt", b"The download works.\r\n")
    await _ask(run, "download", Screen('Open this file. Does it say "The download works"?', downloads=(file,)))


async def emojis(run: Run) -> None:
    if not run.suits.emojis:
        run.note("suit emojis", Outcome.FAILED, "not uploaded; the log says why")
        return
    symbols = " ".join(suit.symbol for suit in SUITS_SHOWN)
    sample = Button("10", VERB, "sample", suit=Suit.HEARTS, disabled=True)
    await _ask(
        run, "suit emojis", Screen(f"{symbols}\nAre those four suits on white tiles, and the heart below?"), sample
    )


async def bbo_link(run: Run) -> None:
    board = Board(1, 0, Vulnerable.NONE, hands_of(shuffled(DECK, key_from_seed("self-test", 0))))
    link = handviewer_link(Record(board, contract=Contract(4, Strain.SPADES, doubled=1), declarer=_SOUTH))
    question = Screen("Open the link. Does it show four hands, and a contract of four spades by South?")
    await _ask(run, "BBO link", question, Button("Open in BBO's handviewer", url=link))


async def voice(run: Run) -> None:
    if run.command.guild_id is None:
        run.note("voice list", Outcome.SKIPPED, "not in a server")
        return

    async def ask() -> bool:
        guild = run.command.client.get_guild(run.command.guild_id or 0)
        if guild is None:
            raise WrongResult("the server has the commands but not the bot")
        names = [escaped(player.name) for channel in guild.voice_channels for player in await people_in(channel)]
        text = f"In this server's voice channels I see {listed(names[:MOST_NAMED]) or 'nobody'}. Is that right?"
        await run.follow_up(run.question(Screen(text)))
        return True

    if await run.attempt("voice list", ask()):
        await run.confirm("voice list: seen")


async def form(run: Run) -> None:
    buttons = Button("Open the form", VERB, _START, Tone.MAIN), Button("It will not work", VERB, NO)
    offer = Screen("Open the form, pick from each list, and submit it.", rows=((*buttons, Button("Skip", VERB, SKIP)),))
    if not await run.attempt("form: offer", run.follow_up(run.page(offer))):
        return
    suits = tuple(Choice(suit.word.capitalize(), suit.value) for suit in SUITS_SHOWN)
    levels = tuple(Choice(str(level), str(level)) for level in range(1, 8))
    blanks = Blank("suit", "Any suit", choices=suits), Blank("level", "Any level", choices=levels)
    shown, usable = modal(Form("Self-test", VERB, blanks, "filled"), run.address), run.latest
    # A form that was closed sends nothing, so its button may be pressed again.
    while (press := await run.press()) and answer_of(press) == _START:
        if not await run.attempt("form: open", press.response.send_modal(shown)):
            await acknowledge(press)
            return
        run.latest = usable  # an interaction that opened a form has no message to follow up
    if press:
        await acknowledge(press)
    if press and press.type is discord.InteractionType.modal_submit:
        picked = form_answers(press)
        arrived = all(picked.get(blank.name) in [choice.value for choice in blank.choices] for blank in blanks)
        run.note("form: answers", Outcome.OK if arrived else Outcome.FAILED, "" if arrived else "not as offered")
    else:
        run.note_answer("form: answers", press)


async def ring(run: Run) -> None:
    """As a new hand is sent: plain words, edited at once into a layout with a picture."""
    text = (
        f"Press **Ring**, then lock your phone: in {RING_DELAY} seconds I send a DM. "
        "Discord may keep a phone quiet while it is open on a computer."
    )
    offer = Screen(text, rows=((Button("Ring", VERB, _START, Tone.MAIN), Button("Skip", VERB, SKIP)),))
    if not await run.attempt("ring: offer", run.follow_up(run.page(offer))):
        return
    if press := await run.press():
        await acknowledge(press)
    if press is None or answer_of(press) != _START:
        run.note_answer("ring", press)
        return
    await run.next_step()
    await run.tasks.pause(RING_DELAY)
    notice = run.page(Screen(RING_WORDS, plain=True))
    if not (message := await run.attempt("ring: notice", run.command.user.send(**notice.as_new()))):
        return
    run.delete_later(message)
    question = run.question(Screen(f'Did your phone show "{RING_WORDS}"?', numbered(1)))
    if await run.attempt("ring: edit into a layout", message.edit(**question.as_edit())):
        await point_to_dm(run, message)
        await run.confirm("ring: seen")
