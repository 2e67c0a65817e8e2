"""The buttons that enter a score, for the same answers as its form takes. A number stands for a player's seat."""

SUIT_LABELS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs", "-": "No marriage"}
STRAIN_LABELS = {"S": "♠\ufe0e", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♣\ufe0e", "NT": "NT"}


def label_of(step, labels):
    """The players come first on their step, in the order of the seats."""
    return list(labels)[step] if isinstance(step, int) else step


def bid_steps(seat, trump, amount):
    return [int(seat), SUIT_LABELS[trump], str(amount)]


def result_steps(declarer, level, strain, doubled, tricks):
    over = int(tricks) - 6 - int(level)
    return [
        int(declarer),
        *(["A slam…"] if int(level) > 5 else []),
        f"{level}{STRAIN_LABELS[strain]}",
        *[[], ["Doubled"], ["Redoubled"]][int(doubled)],
        f"Down {-over}" if over < 0 else f"+{over}" if over else "Made",
    ]
