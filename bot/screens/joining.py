"""What the channel's table offers to someone who has no seat, and says of those who want one."""

from bot.screens.screen import Button, Screen, Tone, lines
from bot.tables import partners, swapping, waiting
from bot.tables.players import escaped, listed
from bot.tables.table import AnyTable

ASK_FOR_A_SEAT = Button("Ask for a seat", "ask", "seat")
CHOOSE_PARTNERS = Button("Choose partners", "ask", "partners")
LONGEST_LIST = 24
"""Letters of names that fit on the waiting line, on a phone."""


def buttons(table: AnyTable) -> tuple[Button, ...]:
    return () if table.fixed_seats else (ASK_FOR_A_SEAT,)


def partners_button(table: AnyTable) -> tuple[Button, ...]:
    return (CHOOSE_PARTNERS,) if not table.fixed_seats and partners.offers_switch(table) else ()


def waiting_line(table: AnyTable) -> str:
    asker = waiting.asked_about(table)  # the request names them
    names = [player.name for player in waiting.standing(table) if not (asker and player.identity == asker.identity)]
    if not names:
        return ""
    if len(listed(names)) > LONGEST_LIST:
        return f"Next to sit: {escaped(names[0])} +{len(names) - 1}"
    return f"Next to sit: {listed([escaped(name) for name in names])}"


def asked_for_seat(table: AnyTable, account: int) -> Screen:
    """The private answer to Ask for a seat."""
    if table.seats_of(account):
        return Screen("You have your seat back.", rows=((Button("My hand", "hand", tone=Tone.MAIN),),))
    queue, asker = [player.account for player in waiting.standing(table)], waiting.asked_about(table)
    if asker and asker.account == account:
        text = "I have asked the players to let you in."
    elif account not in queue:
        text = "You have a seat from the next deal."
    elif ahead := queue.index(account):
        text = f"You are waiting for a seat, after {ahead} more."
    else:
        text = "The next free seat is yours."
    back = (Button("Take my seat back", "reseat"),) if swapping.kept_seats(table, account) else ()
    answers = Button("OK", "dismiss", tone=Tone.MAIN), *back, Button("Stop waiting", "stop-waiting")
    return Screen(lines(text, "-# To stop waiting later, press **Ask for a seat** again."), rows=(answers,))
