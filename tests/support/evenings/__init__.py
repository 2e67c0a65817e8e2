"""Muddled evenings on simcord, checked after each step against a paper model."""
