"""Bringing format 1 into the score book. It works on plain JSON, so that no later change of a class can break it."""
