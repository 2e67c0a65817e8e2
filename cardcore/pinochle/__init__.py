"""Pinochle: double deck, cutthroat and single deck."""
