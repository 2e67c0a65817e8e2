"""AGRAM on Discord and in the terminal."""
