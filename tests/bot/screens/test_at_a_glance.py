"""What holds of every screen of every game, without a browser. `benchmarks/phone.py` measures them in one."""

import io
import re
from collections import defaultdict
from dataclasses import replace

import pytest
from PIL import Image

from bot.chat.rendering import AddressedScreen, render
from bot.chat.suits import Suits, in_letters
from bot.client import SCREENS
from bot.screens import frames
from bot.screens.controls import MORE_LABEL
from bot.screens.custom_ids import Address
from bot.screens.look_back import page_screen
from bot.screens.paging import MORE
from bot.screens.pictures.draw import draw
from bot.screens.pictures.panels import Baize, Compass, Holding
from bot.screens.pictures.picture import Row
from bot.screens.scene import names_at
from bot.screens.screen import Tone
from bot.screens.widths import line_count
from bot.tables.players import Player
from tests.support.every_game import CASES, letter_for, readers, states

LONG_NAMES = ("W" * 20, "W" * 19 + "M", "Bartholomew Winthrop", "王" * 20, "Maximilian Underwood")
AFTER_THE_HAND = {"Change players", "Look back", "Stop", "Review", "Reveal", "Analysis", MORE_LABEL}
ONCE_REVEALED = {"Keep score", "Enter the result"}

every_game = pytest.mark.parametrize("case", CASES, ids=str)
by_buttons = pytest.mark.parametrize("case", [case for case in CASES if not case.kind.real_cards], ids=str)


def screens(case, seed=3, **reading):
    for table in states(case.table(seed, LONG_NAMES), seed):
        for reader in readers(table):
            yield table, reader, letter_for(table, reader, **reading).screen


@by_buttons
def test_a_players_picture_and_the_lines_round_it_keep_their_size_through_a_hand(case):
    sizes = defaultdict(set)
    for table, reader, screen in screens(case):
        if reader is not None and table.game.outcome is None:
            _, *above = screen.text.splitlines()
            assert [line_count(line) for line in (*above, screen.prompt)] == [1] * (len(above) + 1), screen.text
            assert not re.search("[♠♥♦♣]", screen.text + screen.prompt)
            sizes[reader].add((len(above), Image.open(io.BytesIO(draw(screen.picture))).size))
    assert [len(each) for each in sizes.values()] == [1] * len(sizes) != []


@every_game
def test_one_button_at_most_is_coloured(case):
    for page in ("", MORE):
        for _, _, screen in screens(case, page=page):
            assert sum(button.tone is not Tone.PLAIN for row in screen.rows for button in row) <= 1


def shared(table):
    """The first two seats on one account."""
    host = table.players[0]
    return replace(table, players=(host, Player("Al", host.account, guest=True), *table.players[2:]))


@every_game
def test_next_deal_is_in_the_last_row_and_beside_nothing_that_is_pressed_in_mid_hand(case):
    played, found = list(states(case.table(3), 3)), 0
    for table in (played[0], replace(played[0], ready=(0, 1)), played[-1]):
        shown = [letter_for(table, None)] if table.channel else []
        for page in ("", MORE):
            shown += [letter_for(table, 0, page=page, ephemeral=ephemeral) for ephemeral in (False, True)]
            if not table.fixed_seats:
                shown += [letter_for(shared(table), 0, page=page, seat=seat) for seat in (None, 0, 1)]
        for rows in (each.screen.rows for each in shown):
            for row in rows:
                if onward := [button for button in row if "next" in (button.verb, button.arg)]:
                    found += 1
                    assert row is rows[-1]
                    allowed = AFTER_THE_HAND | ONCE_REVEALED if table.game.outcome else AFTER_THE_HAND
                    assert {button.label for button in row if button not in onward} <= allowed
    assert found


def cards_drawn(panel):
    match panel:
        case Row():
            return [face.card for face in panel.faces if face.card]
        case Baize():
            return [spot.card for spot in panel.spots if spot.card]
        case Holding():
            return [*(card for suit in panel.suits for card in suit), *filter(None, [panel.spot and panel.spot.card])]
        case Compass():
            return [card for hand in panel.hands for card in cards_drawn(hand)]
    return []


def cards_written(text):
    """Both `10♥` and `♥ A 10`."""
    plain = re.sub(r"[*\[\]]", "", text).replace("\xa0", " ")
    in_suits = re.findall(r"(?<![0-9AKQJ])([♠♥♦♣])((?: (?:10|[AKQJ2-9])\b)+)", plain)
    return {
        *re.findall("(?:10|[AKQJ2-9])[♠♥♦♣]", plain),
        *(rank + suit for suit, ranks in in_suits for rank in ranks.split()),
    }


@every_game
def test_without_the_picture_a_message_still_has_every_card_and_the_score(case):
    for table, _, screen in screens(case):
        drawn = {card for panel in screen.picture.drawn for card in cards_drawn(panel)}
        assert {card.face for card in drawn} <= cards_written(f"{screen.text}\n{screen.picture.text}")
        alt = screen.picture.alt
        assert len(alt) < 1024
        assert all(card.rank.word in alt and card.suit.word in alt for card in drawn)
        if not table.kind.real_cards:
            assert all(str(figure) in alt and str(figure) in screen.picture.text for figure in table.figures)
    screen = (addressed := letter_for(table, 0)).screen
    sent = [render(addressed, Suits()), render(replace(addressed, text_only=True), Suits())]
    with_picture, *without = (each.as_new()["view"].children[0].content for each in (*sent, sent[0].without_picture()))
    assert with_picture == in_letters(screen.text)
    assert without == [in_letters(f"{screen.text}\n{screen.picture.text}")] * 2


@every_game
def test_look_back_has_nothing_to_show_until_a_hand_by_buttons_is_over(case):
    for table in list(states(case.table(3), 3))[-6:]:
        pages = SCREENS[case.kind].sheets.look_back(table.deal, names_at(table), 0)
        assert bool(pages) == (table.game.outcome is not None and not case.kind.real_cards)


@every_game
def test_the_channels_more_has_no_button_twice(case):
    for table in states(case.table(3), 3):
        ids = AddressedScreen(frames.channel_more(table, SCREENS[case.kind]), None, Address.of_dialog(table)).custom_ids
        assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("case", [case for case in CASES if case.kind.name == "pinochle-play"], ids=str)
def test_alt_text_loses_nothing_while_the_meld_is_on_show(case):
    seen = 0
    for seed in range(25):
        for table in states(case.table(seed, LONG_NAMES), seed):
            if table.game.tricks and table.game.tricks.done:
                break
            if table.game.tricks:
                seen += 1
                assert len(letter_for(table, table.game.tricks.turn).screen.picture.alt) < 1024
    assert seen


@by_buttons
def test_the_pages_of_look_back_are_all_one_height(case):
    finished = (list(states(case.table(seed), seed))[-1] for seed in range(20))
    table = next(each for each in finished if len(each.deal.moves) > 9)
    pages = SCREENS[case.kind].sheets.look_back(table.deal, names_at(table), 0)
    pictures = (page_screen("deal 1", 1, pages, place).picture for place in range(len(pages)))
    assert len({Image.open(io.BytesIO(draw(picture))).size for picture in pictures}) == 1
