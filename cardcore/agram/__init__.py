"""Agram: the game, its computer player, and the contest question."""
