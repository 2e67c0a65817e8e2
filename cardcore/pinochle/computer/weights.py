"""Written by benchmarks/pinochle_fit.py."""

# fmt: off
WEIGHTS: dict[str, dict[str, float]] = {
    "cutthroat passing 0": {
        "aces": 1.60, "base": 5.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
    "cutthroat passing 4": {
        "aces": 1.60, "base": 14.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
    "cutthroat play": {
        "counter lost": -0.60, "counter won": 0.60, "counters at stake": 0.70, "lead partner ruffs": 0.40,
        "lead plain Q": 0.15, "lead plain counter lost": -0.80, "lead plain holds": 1.20, "lead plain length": 0.30,
        "lead plain length, master": -0.40, "lead plain to partner's ace": 0.30, "lead trump Q": 0.15,
        "lead trump as declarer": 0.20, "lead trump as defender": -0.40, "lead trump counter lost": -0.80,
        "lead trump holds": 0.70, "master that would cash": -0.40, "ours": 0.50, "plain 9": 0.00, "plain A": -0.60,
        "plain J": -0.04, "plain K": -0.10, "plain Q": -0.10, "plain T": -0.30, "plain master": -0.30,
        "plain takes the lead": 0.30, "trump 9": 0.00, "trump A": -0.60, "trump J": -0.04, "trump K": -0.10,
        "trump Q": -0.10, "trump T": -0.30, "trump master": -0.40,
    },
    "cutthroat tricks": {
        "aces": 1.60, "base": 2.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
    "double-deck passing 0": {
        "aces": 1.60, "base": 20.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.80,
    },
    "double-deck passing 4": {
        "aces": 1.60, "base": 28.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.80,
    },
    "double-deck play": {
        "counter lost": -0.60, "counter won": 0.60, "counters at stake": 0.70, "lead partner ruffs": 0.40,
        "lead plain Q": 0.15, "lead plain counter lost": -0.80, "lead plain holds": 1.20, "lead plain length": 0.30,
        "lead plain length, master": -0.40, "lead plain to partner's ace": 0.30, "lead trump Q": 0.15,
        "lead trump as declarer": 0.20, "lead trump as defender": -0.40, "lead trump counter lost": -0.80,
        "lead trump holds": 0.70, "master that would cash": -0.40, "ours": 0.50, "plain 9": 0.00, "plain A": -0.60,
        "plain J": -0.04, "plain K": -0.10, "plain Q": -0.10, "plain T": -0.30, "plain master": -0.30,
        "plain takes the lead": 0.30, "trump 9": 0.00, "trump A": -0.60, "trump J": -0.04, "trump K": -0.10,
        "trump Q": -0.10, "trump T": -0.30, "trump master": -0.40,
    },
    "double-deck tricks": {
        "aces": 1.60, "base": 8.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.80,
    },
    "single-deck passing 0": {
        "aces": 1.60, "base": 5.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
    "single-deck passing 4": {
        "aces": 1.60, "base": 14.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
    "single-deck play": {
        "counter lost": -0.60, "counter won": 0.60, "counters at stake": 0.70, "lead partner ruffs": 0.40,
        "lead plain Q": 0.15, "lead plain counter lost": -0.80, "lead plain holds": 1.20, "lead plain length": 0.30,
        "lead plain length, master": -0.40, "lead plain to partner's ace": 0.30, "lead trump Q": 0.15,
        "lead trump as declarer": 0.20, "lead trump as defender": -0.40, "lead trump counter lost": -0.80,
        "lead trump holds": 0.70, "master that would cash": -0.40, "ours": 0.50, "plain 9": 0.00, "plain A": -0.60,
        "plain J": -0.04, "plain K": -0.10, "plain Q": -0.10, "plain T": -0.30, "plain master": -0.30,
        "plain takes the lead": 0.30, "trump 9": 0.00, "trump A": -0.60, "trump J": -0.04, "trump K": -0.10,
        "trump Q": -0.10, "trump T": -0.30, "trump master": -0.40,
    },
    "single-deck tricks": {
        "aces": 1.60, "base": 2.00, "shortest": -0.30, "trump aces": 1.20, "trumps": 1.30,
    },
}
