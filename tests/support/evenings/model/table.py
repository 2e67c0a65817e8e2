"""Who holds each seat of the live table, who owns it, and who may take it."""

from dataclasses import dataclass

from tests.support.evenings.model.sheets import Hand, Player, Sheet


@dataclass
class Table:
    sheet: Sheet
    hand: Hand
    players: list
    owners: list
    """By seat, who may take it back until the game ends."""

    @property
    def accounts(self):
        return list(dict.fromkeys(player.account for player in self.players if player.account))

    def seats_of(self, account):
        """The account's own seat first."""
        held = [seat for seat, player in enumerate(self.players) if player.account == account]
        return sorted(held, key=lambda seat: self.players[seat].guest)

    def opponents(self, account):
        seat, sides = self.seats_of(account)[0], len(self.sheet.totals)
        others = [player.account for place, player in enumerate(self.players) if place % sides != seat % sides]
        return [each for each in others if each not in (None, account)]

    def keeper(self, seat):
        """The account whose hand it is."""
        return self.players[seat].account or self.owners[seat].account

    def claims(self, account):
        """The seats that the account may take back, its own first."""
        away = [
            seat for seat, owner in enumerate(self.owners) if owner.account == account and owner != self.players[seat]
        ]
        return sorted(away, key=lambda seat: self.owners[seat].guest)

    def may_see(self, account, seats):
        """One hand of a deal, or its own and its guest's."""
        owners = [self.owners[seat] for seat in seats]
        own_and_guest = all(each.account == account for each in owners) and len(set(owners)) == len(owners)
        return len(seats) == 1 or own_and_guest

    def may_sit(self, player: Player, seat):
        return player not in self.players and self.may_see(player.account, self.hand.seen[player.account] | {seat})

    def give_cards(self):
        for seat, player in enumerate(self.players):
            if player.account:
                self.hand.seen[player.account].add(seat)

    def sit(self, player: Player, seat):
        old, self.players[seat] = self.players[seat], player
        if not self.hand.finished:
            self.hand.players = list(self.players)
            if old.account and self.hand.entries:
                self.hand.earlier_players.append((seat, old))
        if self.owners[seat].account is None:  # they own this seat now, and no other
            for place, owner in enumerate(self.owners):
                if place == seat or owner.account == player.account:
                    self.owners[place] = self.players[place]
        self.give_cards()
