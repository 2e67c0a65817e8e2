import subprocess
import sys

from bot.screens.pictures.picture import Banner, Face, Label, Picture, Row, row, suit_rows
from cardcore.cards import ACE_HIGH, DECK, by_suit, cards
from cardcore.pinochle.variants import Variant
from cardcore.shuffle import shuffled


def test_alt_names_labels_cards_marks_and_counts():
    picture = Picture(
        (
            Banner(Label("Deal 3"), Label("Trump ♥\ufe0f, Ruth\nleads")),
            Row(((Face(None),) * 2,), Label("Knees")),
            *suit_rows(by_suit(cards("TH AS TH"), ACE_HIGH), count=True, marked=cards("TH"), dimmed=cards("AS")),
        )
    )
    assert picture.alt == (
        "Deal 3. Trump hearts, Ruth leads. Knees: 2 cards face down. ace of spades (cannot be played) (1 card). "
        "ten of hearts (chosen), ten of hearts (2 cards)."
    )


def test_a_row_says_what_its_marks_mean():
    ace, two = cards("AS 2S")
    laid = Row(((Face(ace, marked=True), Face(two, dimmed=True)),), marked_as="laid off", dimmed_as="deadwood")
    assert Picture((laid,)).alt == "ace of spades (laid off), two of spades (deadwood)."
    for new in (
        row([ace], marked=[ace], marked_as="new"),
        *suit_rows({ace.suit: (ace,)}, marked=[ace], marked_as="new"),
    ):
        assert Picture((new,)).alt == "ace of spades (new)."


def test_eighty_revealed_cards_are_all_named():
    hands, _ = Variant.DOUBLE_DECK.hands(shuffled(Variant.DOUBLE_DECK.deck, "reveal"))
    alt = Picture(tuple(row(hand, Label("N" * 45), small=True) for hand in hands)).alt
    assert len(alt) <= 1024
    assert [alt.count(rank) for rank in (" ace", " ten", " king", " queen", " jack")] == [16] * 5


def test_copies_are_counted_when_nothing_else_fits():
    alt = Picture((row(cards("QS") * 20, Label("N" * 200)),) * 8).alt
    assert alt.count("spades queen ×20.") == 8


def test_alt_never_passes_the_limit():
    assert len(Picture((row(DECK),) * 20).alt) == 1024


def test_a_picture_is_a_plain_value():
    assert len({Picture((row(iter(DECK)),)), Picture((row(list(DECK)),))}) == 1
    subprocess.run(
        [sys.executable, "-c", "import sys, bot.screens.pictures.picture; sys.exit('PIL' in sys.modules)"], check=True
    )
