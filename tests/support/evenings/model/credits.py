"""What each person's record should be."""

from collections import Counter, defaultdict


def _credit_hand(record, hand, seat):
    line = hand.line
    if hand.variant.rules:
        record["best meld"] = max(record["best meld"], line.melds[seat] if line.melds else 0)
        if line.bidder == seat:
            record["made" if line.made else "set"] += 1
    else:
        record["boards played"] += 1
        if line.result and line.result.declarer == seat:
            record["made" if line.result.over >= 0 else "down"] += 1


def records(sheets):
    """By game and account. A hand counts for whoever finished it, and a game for all who played in it."""
    found = defaultdict(Counter)
    for sheet in sheets:
        game, winner, sides, last_seats = sheet.variant.game, sheet.winner, len(sheet.totals), {}
        for hand in sheet.hands:
            if not hand.counts:
                continue
            for seat, player in (*hand.earlier_players, *enumerate(hand.players)):
                if player.account and not player.guest:
                    last_seats[player.account] = seat
            for seat, player in enumerate(hand.players):
                if player.account and not player.guest:
                    _credit_hand(found[game, player.account], hand, seat)
        if winner is not None:
            for account, seat in last_seats.items():
                found[game, account].update({"of": 1, "games won": int(seat % sides == winner)})
    return {whose: dict(+record) for whose, record in found.items()}
