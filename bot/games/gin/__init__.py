"""Gin on Discord and in the terminal."""
