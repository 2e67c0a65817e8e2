"""Gin: sets, the turns of Gin 128, and Knees, the computer player."""
