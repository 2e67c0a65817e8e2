import subprocess
import sys

from bot.screens.names import Name
from bot.screens.pictures.picture import LONGEST_ALT, Banner, Face, Picture, Row, Section, faces_of, illustration, row
from bot.screens.pictures.words import Label
from cardcore.cards import DECK, cards
from cardcore.pinochle.variants import Variant
from cardcore.shuffle import shuffled


def test_alt_and_text_name_labels_cards_marks_and_counts():
    hand = Row((faces_of(cards("AS TH TH"), marked=cards("TH"), dimmed=cards("AS")),), count=True)
    picture = Picture((Banner(Label("Deal 3"), Label("Trump ♥")), hand))
    assert picture.alt == (
        "Deal 3 · Trump hearts. ace of spades (cannot be played), ten of hearts (chosen), ten of hearts (3 cards)."
    )
    assert picture.text == "Deal 3 · Trump ♥\nA♠ (cannot be played) 10♥ (chosen) 10♥ (3 cards)"


def test_a_row_says_what_its_marks_mean():
    ace, two = cards("AS 2S")
    laid = Row(((Face(ace, marked=True), Face(two, dimmed=True)),), marked_as="laid off", dimmed_as="deadwood")
    assert Picture((laid,)).alt == "ace of spades (laid off), two of spades (deadwood)."


def test_a_name_stays_text_in_the_text_form():
    picture = Picture((Banner(Label("Led ♠ by ", Name("*@al♥*", "North"))),))
    assert picture.text == "Led ♠ by \\*@\u200bal♥\ufe0e\\*"


def test_a_section_has_its_own_text_and_an_illustration_none():
    panel = row(cards("AS"))
    assert (Picture((Section((panel,), ("Mine",), "Held"),)).text, illustration(panel).text) == ("Mine", "")
    assert Picture((Section((panel,), ("Mine",), "Held"),)).alt == "Held: ace of spades."
    assert illustration(panel).alt == "ace of spades."


def test_eighty_revealed_cards_are_all_named():
    hands, _ = Variant.DOUBLE_DECK.hands(shuffled(Variant.DOUBLE_DECK.deck, "reveal"))
    alt = Picture(tuple(row(hand, Label("N" * 45)) for hand in hands)).alt
    assert len(alt) <= LONGEST_ALT
    assert [alt.count(rank) for rank in (" ace", " ten", " king", " queen", " jack")] == [16] * 5


def test_copies_are_counted_and_names_cut_when_nothing_else_fits():
    alt = Picture((row(cards("QS") * 20, Label(Name("N" * 200, "North"))),) * 8).alt
    assert alt.count("NNNNNNNN…: spades queen ×20.") == 8


def test_alt_never_passes_the_limit_and_keeps_both_ends():
    alt = Picture((Banner(Label("First")), *(row(DECK),) * 20, Banner(Label("Last")))).alt
    assert (len(alt), alt[:6], alt[-5:]) == (LONGEST_ALT, "First.", "Last.")


def test_a_picture_is_a_plain_value():
    assert len({Picture((row(iter(DECK)),)), Picture((row(list(DECK)),))}) == 1
    subprocess.run(
        [sys.executable, "-c", "import sys, bot.screens.pictures.picture; sys.exit('PIL' in sys.modules)"], check=True
    )
