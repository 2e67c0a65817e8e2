"""People who play whatever a screen offers them."""

from bot.demo.messages import buttons
from bot.screens.custom_ids import read_custom_id


def is_a_play(label, custom_id):
    """A move, or a card picked on the way to one."""
    press = read_custom_id(custom_id)
    return press.verb == "move" or (press.verb == "page" and label.endswith(("spades", "hearts", "clubs", "diamonds")))


def plays(message):
    return [
        label for label, button in buttons(message).items() if button.custom_id and is_a_play(label, button.custom_id)
    ]


def cautious(labels):
    return "Pass" if "Pass" in labels else labels[0]


async def play_until(screens, done, choose=cautious):
    """`screens` gives each person's newest screen."""
    while not done():
        now = list(screens().items())
        person, screen = next((each for each in now if plays(each[1])), now[0])
        await person.press(screen, choose(plays(screen) or ["Next deal"]))
