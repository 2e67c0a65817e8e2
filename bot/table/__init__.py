"""Tables for any game: their state, the referee, the store, seating and the screens they share."""
