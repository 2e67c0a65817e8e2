"""Bridge tables as their players use them."""

import re

from tests.support.night import buttons, text

# North holds the diamonds, East the spades, South the hearts and West the clubs.
WHOLE_SUITS = "N:..AKQJT98765432. AKQJT98765432... .AKQJT98765432.. ...AKQJT98765432"
MIXED = "N:AKQ2.J43.T98.765 J43.AKQ2.765.T98 T98.765.AKQ2.J43 765.T98.J43.AKQ2"


def pbn(*boards):
    """A file to attach. Each board is its number, dealer, vulnerability and deal."""
    tags = ("Board", "Dealer", "Vulnerable", "Deal")
    records = ["".join(f'[{tag} "{value}"]\n' for tag, value in zip(tags, board, strict=True)) for board in boards]
    return "club.pbn", "\n".join(records).encode()


async def record(night, typed, declarer="Ruth"):
    offer = await night.ruth.slash("bridge score", contract=typed)
    await night.ruth.press(offer.message, "Yes, passed out" if typed == "passed out" else f"Yes, {declarer} declared")


def board(message):
    """Its number, and who is vulnerable as a file would say it."""
    found = re.search(
        r"^Board (\d+)\n.* vulnerable: (yes|no) .*\n.* vulnerable: (yes|no) ", text(message), re.MULTILINE
    )
    return int(found[1]), ("None", "NS", "EW", "Both")[(found[2] == "yes") + 2 * (found[3] == "yes")]


def whose_turn(night):
    [person] = [person for person in night.people if "👉" in text(person.dm)]
    return person


async def press_in_turn(night, *labels):
    for label in labels:
        person = whose_turn(night)
        while label not in buttons(person.dm) and "Bid higher…" in buttons(person.dm):
            await person.press(person.dm, "Bid higher…")
        await person.press(person.dm, label)


async def downloads(answer):
    return {file.filename: await file.read() for file in answer.message.attachments}
