import re

from bot.demo.messages import buttons, controls
from tests.support.night import text


def emojis(message):
    """Their names in the text, and on the buttons."""
    written = re.findall(r"<:(\w+):", " ".join(getattr(part, "content", "") for part in message.components))
    return set(written), {control.emoji.name for control in controls(message) if control.emoji}


async def test_four_colours_reach_the_text_and_buttons_of_whoever_chose_them(night, knees_deals_first):
    ruth = night.ruth
    await ruth.press((await ruth.slash("settings")).message, "Text only")
    await ruth.slash("gin play")
    usual, read = {"spades", "hearts", "diamonds", "clubs"}, (text(ruth.dm), list(buttons(ruth.dm)))
    assert emojis(ruth.dm) == (usual, usual)
    await ruth.press((await ruth.slash("settings")).message, "Four colours")
    await night.restart()
    await ruth.slash("gin play")
    four = {"spades", "hearts", "diamonds_blue", "clubs_green"}
    assert emojis(ruth.dm) == (four, four)
    assert (text(ruth.dm), list(buttons(ruth.dm))) == read
    await night.walter.press((await night.walter.slash("settings")).message, "Text only")
    await night.walter.slash("gin play")
    written, pressed = emojis(night.walter.dm)
    assert {"diamonds", "clubs"} <= written == pressed <= usual
