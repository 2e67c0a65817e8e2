"""Endings that are too rare to wait for at a table, found by random play."""

import random

import pytest

from bot.games.gin import kind as gin
from bot.games.gin.score import Setup
from bot.tables import play
from cardcore.game import Refusal
from cardcore.gin.knees.levels import Level, knees
from cardcore.gin.view import Ending, Rules, Shown
from cardcore.tricks import THE_REST
from tests.support.every_game import CASES, letter_for, random_move, states

TRICK_GAMES = [case for case in CASES if case.kind.paced and case.kind.game != "bridge"]


def labels(table, seat):
    return [button.label for row in letter_for(table, seat).screen.rows for button in row]


@pytest.mark.parametrize("case", TRICK_GAMES, ids=str)
def test_taking_the_rest_scores_what_playing_it_out_would(case):
    taken, chance = 0, random.Random(1)
    for table in (table for seed in range(60) for table in states(case.table(seed), seed) if taken < 3):
        if table.game.outcome or not table.game.tricks:
            continue
        [seat] = table.game.to_move
        if not (leads := table.game.view(seat).sure_winners):
            with pytest.raises(Refusal):
                table.game.play(seat, THE_REST)
            continue
        taken += 1
        assert labels(table, seat)[0] == "Take the rest"
        slowly = table
        for card in leads:
            slowly = play.played(slowly, seat, f"play {card}", now=0)
            while slowly.game.tricks.current.cards:
                slowly = play.played(slowly, *random_move(slowly, chance), now=0)
        at_once = play.played(table, seat, THE_REST, now=0)
        assert at_once.game.outcome == slowly.game.outcome is not None
        assert play.replayed(case.kind, at_once.deal, at_once.score_before) == at_once.game
    assert taken


@pytest.mark.parametrize("ending", [Ending.GIN, Ending.UNDERCUT])
def test_gins_bonus_has_a_row_of_its_own(ending):
    [case] = [
        each for each in CASES if each.kind is gin.MATCH and each.rules == Setup(Rules.STANDARD, shown=Shown.ANY_GIN)
    ]
    choose = knees(Rules.STANDARD, Level.CLASSIC)
    for seed in range(300):
        table = case.table(seed)
        while table.game.outcome is None:
            table = play.played(table, table.game.turn, choose(table.game.view(table.game.turn)), now=0)
        if (outcome := table.game.outcome).ending is ending:
            break

    def row(points):
        return f"{points} / 0" if outcome.winner == 0 else f"0 / {points}"

    rows = {"Difference in deadwood": outcome.points - 25, f"Bonus for {ending}": 25, "This hand": f"+{outcome.points}"}
    shown = letter_for(table, 0).screen.picture.text
    assert "\n".join(f"{label}: {row(points)}" for label, points in rows.items()) in shown


def test_agrams_deciding_trick_is_the_picture():
    case = next(each for each in CASES if each.kind.game == "agram")
    *_, table = states(case.table(1), 1)
    alt = letter_for(table, 0).screen.picture.alt
    assert all(card.words in alt.partition("The final trick.")[2] for card in table.game.tricks.done[-1].cards)
