import io
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.screens.names import Name
from bot.screens.pictures.caching import keep
from bot.screens.pictures.draw import draw, suit_emoji
from bot.screens.pictures.grids import Figures, Grid
from bot.screens.pictures.layout import MARGIN, WIDTH, arrange, parts, style_of
from bot.screens.pictures.palette import BLUE, FELT, GREEN, PALETTE, RED, SHADE, WHITE, plain
from bot.screens.pictures.panels import Baize, Spot
from bot.screens.pictures.picture import SPACE, Banner, Face, Picture, Row, faces_of, row
from bot.screens.pictures.words import Label
from cardcore.cards import DECK, Suit, by_suit, cards
from cardcore.pinochle.variants import RANKS, Variant
from cardcore.shuffle import shuffled


def drawn(*panels, four_colour=False):
    return draw(Picture(panels), four_colour)


def opened(png):
    return Image.open(io.BytesIO(png))


def colours(png):
    return {colour for _, colour in opened(png).convert("RGB").getcolors(10_000)}


def hand(number):
    suits = by_suit(shuffled(Variant.DOUBLE_DECK.deck, str(number))[:20], RANKS)
    return Picture(
        (
            Banner(Label(f"Deal {number}"), Label("Ruth"), large=True),
            *(Row((faces_of(each),), count=True) for each in suits.values()),
        )
    )


def placed(panel):
    """The panel's sprites, once sure that none overlaps another or the margin."""
    sprites = arrange(panel, style_of(Picture((panel,)), False)).sprites
    for index, (sprite, x, y) in enumerate(sprites):
        assert MARGIN <= x <= WIDTH - MARGIN - sprite.width
        assert all(x >= left + other.width or y >= top + other.height for other, left, top in sprites[:index])
    return [sprite for sprite, _, _ in sprites]


def test_a_hand_is_a_small_png():
    for png in map(draw, map(hand, range(20))):
        assert (opened(png).format, opened(png).mode, opened(png).width) == ("PNG", "P", 800)
        assert len(png) < 20_000


labels = st.builds(
    Label, st.text("Wi. ♣", max_size=30), st.builds(Name, st.text("Wi. ♣é😀", max_size=30), st.just("North"))
)
any_card = st.sampled_from([None, *DECK])
groups = st.lists(st.builds(Face, any_card, st.booleans(), st.booleans()), max_size=15).map(tuple)
spots = st.builds(Spot, labels, any_card, st.booleans(), st.booleans())
panels = st.one_of(
    st.builds(Banner, labels, labels, st.booleans()),
    st.builds(Row, st.lists(groups, max_size=3).map(tuple), labels, st.booleans()),
    st.builds(Baize, st.lists(spots, min_size=2, max_size=5).map(tuple)),
    st.builds(
        Grid, labels, st.tuples(labels), st.lists(st.builds(Figures, labels, st.just(("1",))), max_size=3).map(tuple)
    ),
)
pictures = st.builds(Picture, st.lists(panels, max_size=4).map(tuple))


@given(pictures)
def test_the_strips_show_what_one_canvas_would(picture):
    for four_colour in (False, True):
        bands = [arrange(panel, style_of(picture, four_colour)) for whole in picture.panels for panel in parts(whole)]
        image = opened(draw(picture, four_colour))
        canvas, top = plain(WIDTH, image.height), 0
        for band in bands:
            canvas.paste(plain(WIDTH, band.shaded, SHADE), (0, top))
            for sprite, x, y in band.sprites:
                canvas.paste(sprite, (x, top + y))
            top += band.height
        assert 0 < image.height - top < 20
        assert (image.width, bytes(image.getpalette())) == (WIDTH, PALETTE)
        assert image.tobytes() == canvas.tobytes()


@given(pictures)
def test_the_checksums_and_the_end_of_the_stream_are_right(picture):
    """Pillow opens a file without checking these, but a browser may not."""
    png = draw(picture)
    rest, chunks = png[8:], {}
    while rest:
        end = 8 + struct.unpack_from(">I", rest)[0]
        assert struct.unpack_from(">I", rest, end)[0] == zlib.crc32(rest[4:end])
        chunks[rest[4:8]], rest = rest[8:end], rest[end + 4 :]
    assert list(chunks) == [b"IHDR", b"PLTE", b"IDAT", b"IEND"]
    inflate = zlib.decompressobj()
    assert len(inflate.decompress(chunks[b"IDAT"])) == (1 + WIDTH) * opened(png).height
    assert inflate.eof
    assert not inflate.unused_data


def test_a_cache_keeps_what_fits_and_returns_what_does_not():
    made = []

    @keep(megabytes=1, size=len)
    def zeros(length):
        made.append(length)
        return bytes(length)

    for length in (600_000, 600_000, 2_000_000, 600_000, 500_000, 600_000):
        assert len(zeros(length)) == length
    assert made == [600_000, 2_000_000, 500_000, 600_000]


def test_every_face_looks_different():
    states = [(False, False), (True, False), (False, True), (True, True)]
    faces = [Face(card, *state) for card in (*DECK, None) for state in states]
    assert len({drawn(Row(((face,),))) for face in faces}) == len(faces)


@given(st.lists(st.integers(0, 26), max_size=13).filter(any), st.booleans())
def test_every_card_is_shown_whole(sizes, count):
    sprites = placed(Row(tuple(row(DECK[:size]).faces for size in sizes), count=count))
    assert len(sprites) == sum(sizes) + count


@given(st.text(), st.text("Wi. ♠é", max_size=200), st.text("Wi. ♥", max_size=200), st.booleans())
def test_any_labels_fit_side_by_side(name, left, right, large):
    sprites = placed(Banner(Label(Name(name, "North"), left), Label("A" + right), large))
    assert sprites[-1].width > 0


def named(name):
    return drawn(Banner(Label(Name(name, "North"))))


@pytest.mark.parametrize("name", ["😀", "שרה", "سارة", "李 Ann", "\ud800"])
def test_a_seat_stands_in_for_a_name_that_the_font_cannot_draw(name):
    assert named(name) == named("North")


@pytest.mark.parametrize("name", ["Ruth 😀", "🌻Ruth🌻", "Ru\u202eth", "Ruth\x00", "Ruth\u0336\u0336"])
def test_what_only_decorates_a_name_is_left_out(name):
    assert named(name) == named("Ruth")


@pytest.mark.parametrize("name", ["Ruth", "Zoe\u0308", "Łucja O’Neil", "Дмитрий", "Ελένη", "10♥\ufe0f · A\xa0♠"])
def test_other_names_are_drawn(name):
    assert named(name) not in (named("North"), drawn())


def test_an_empty_row_keeps_its_room():
    assert opened(drawn(row(()))).size == opened(drawn(row(DECK[:5]))).size
    assert colours(drawn(row(()))) == {FELT}


@given(st.lists(st.sampled_from([SPACE, row(DECK[:3]), Banner(Label("Trump"))]), max_size=5))
def test_spaces_make_a_picture_up_to_its_height(panels):
    assert opened(draw(Picture(tuple(panels), 701))).height == 701


def test_suit_colours():
    for panel in (row(cards("2C 2D")), Banner(Label("♣♦"))):
        assert colours(drawn(panel)) & {RED, GREEN, BLUE, WHITE} == {RED, WHITE}
        assert colours(drawn(panel, four_colour=True)) & {RED, GREEN, BLUE} == {GREEN, BLUE}


def test_threads_draw_the_same_pictures():
    pictures = [hand(number) for number in range(100, 160)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, pictures)) == [draw(picture) for picture in pictures]


def test_emojis_are_light_backed():
    emojis = [opened(suit_emoji(suit)) for suit in Suit]
    assert {(emoji.size, emoji.getpixel((64, 4))) for emoji in emojis} == {((128, 128), (*WHITE, 255))}
    assert len({emoji.tobytes() for emoji in emojis}) == 4


def test_four_colour_emojis_have_the_ink_of_the_cards():
    inks = [opened(suit_emoji(suit, four_colour=True)).getpixel((64, 64))[:3] for suit in (Suit.DIAMONDS, Suit.CLUBS)]
    assert inks == [BLUE, GREEN]
