"""Agram on Discord and in the terminal."""
