"""Pinochle: slash commands, screens and terminal commands."""
