import textwrap

from bot.client import Cardnight
from tests.support.night import buttons


def height(answer):
    """In pixels on a phone, where a line holds 38 characters."""
    lines = sum(len(textwrap.wrap(line, 38)) for line in answer.text.splitlines())
    return 22 * lines + 38 * (len(answer.message.components) - 1)


async def test_the_first_page_says_how_to_start_every_game_at_one_glance(night):
    answer = await night.ruth.slash("help")
    assert answer.private
    for command in ("pinochle deal", "bridge deal", "pinochle play", "bridge play", "gin play", "agram play"):
        assert f"/{command}" in answer.text
    assert height(answer) <= 400


async def test_the_pages_turn_in_place_and_name_every_command(night):
    answer = await night.ruth.slash_in_dm("help")
    first, message, read = answer.text, answer.message.id, ""
    for topic in buttons(answer.message):
        answer = await night.ruth.press(answer.message, topic)
        assert answer.text.startswith(topic)
        assert answer.message.id == message
        assert height(answer) <= 450
        read += answer.text
    assert (await night.ruth.press(answer.message, "Back")).text == first
    names = {command.qualified_name for command in Cardnight(night.settings).tree.walk_commands()}
    assert {name for name in names if f"/{name}" not in read} == {"help", "selftest"}
