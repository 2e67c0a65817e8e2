import pytest

from bot.games.pinochle.classic import classic_seed, pinochle_keys
from cardcore.game import Refusal
from cardcore.shuffle import as_key, key_from_seed


def test_without_a_seed_no_key_follows_from_another():
    first, second = pinochle_keys(2, None, classic=False)
    assert as_key(first) == first
    assert classic_seed(first) is None
    assert second not in (first, key_from_seed(first, 1))


def test_a_seed_repeats_however_it_is_typed():
    assert pinochle_keys(2, " Zoe\u0308 ", classic=False) == (key_from_seed("Zoë", 0), key_from_seed("Zoë", 1))


def test_classic_deals_run_on():
    assert pinochle_keys(3, "-1", classic=True) == ("classic -1", "classic 0", "classic 1")
    seeds = [classic_seed(key) for key in pinochle_keys(50, None, classic=True)]
    assert seeds == list(range(seeds[0], seeds[0] + 50))


@pytest.mark.parametrize("classic", [False, True])
def test_a_classic_key_as_the_seed_deals_itself(classic):
    assert pinochle_keys(1, "`Classic 42`", classic) == ("classic 42",)


def test_a_classic_run_reaches_the_last_seed_and_is_refused_before_it_would_pass():
    assert pinochle_keys(2, "9999998", classic=True) == ("classic 9999998", "classic 9999999")
    with pytest.raises(Refusal, match="3 deals need a seed of 9999997 or less"):
        pinochle_keys(3, "9999998", classic=True)


def test_limits_on_a_seed():
    assert pinochle_keys(1, "x" * 100, classic=False) == (key_from_seed("x" * 100),)
    with pytest.raises(Refusal, match="up to 100 characters"):
        pinochle_keys(1, "x" * 101, classic=False)
    with pytest.raises(Refusal, match="empty"):
        pinochle_keys(1, "  ", classic=False)
