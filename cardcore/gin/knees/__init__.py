"""Knees, the computer player. He decides from his own view alone."""
