import pytest

from bot.demo.messages import alt
from tests.support.night import text


@pytest.mark.parametrize(
    ("options", "played"),
    [
        ({"cards": "5D,2D,6H,9D,TD,6H"}, "9♦"),
        ({"lead": "five of diamonds", "cards": "2d 6h 9d 10d"}, "9♦"),
        ({"cards": "9, S, 8, H, 7, C", "rule": "junior"}, "NONE"),
        ({"cards": "KS, 3H, 3D", "rule": "senior"}, "3♦"),
        ({"cards": "KS, 3H, 3D"}, "3♥"),
        ({"cards": "KS " + "2H " * 51}, "2♥"),
    ],
)
async def test_the_answer_is_public_with_its_card_marked(night, options, played):
    answer = await night.ruth.slash("agram ask", **options)
    assert f"The dealer plays {played}." in answer.text
    assert not answer.private
    assert alt(answer.message).count("(chosen)") == (played != "NONE")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "Give the card led"),
        ({"cards": "5D, 2X"}, "2X"),
        ({"cards": "5D " * 53}, "51"),
        ({"lead": "5D 6D", "cards": "2D"}, "one card"),
        ({"file": ("big.txt", b"5D,2D\n" * 200_000)}, "1 MB"),
        ({"file": ("long.txt", b"5D,2D\n" * 10_001)}, "10,000"),
    ],
)
async def test_errors_go_to_the_caller_alone(night, options, cause):
    answer = await night.ruth.slash("agram ask", **options)
    assert cause in answer.text
    assert answer.private


async def test_a_file_is_answered_line_by_line_around_a_bad_one(night):
    data = "Lead,Hand\r\n5D,2D,6H,9D,TD,6H\r\n5D,ZZ\r\nKH,2H,AH\r\n".encode("utf-16")
    answers, faults = (await night.ruth.slash("agram ask", file=("records.csv", data))).messages
    assert "5D,2D,6H,9D,TD,6H ==> 9D\nKH,2H,AH ==> AH" in text(answers)
    assert faults.flags.ephemeral
    assert "ine 3" in text(faults)
    assert "ZZ" in text(faults)


async def test_many_answers_come_as_a_file(night):
    answer = await night.ruth.slash("agram ask", file=("records.txt", b"5D,2D\n" * 500))
    assert (await answer.message.attachments[0].read()).decode("utf-8-sig").splitlines() == ["5D,2D ==> 2D"] * 500
