"""Agram and its contest question. Only the names in `__all__` are public; submodules are internal."""

from cardcore.agram.api import answer
from cardcore.agram.question import Answer, Rule

__all__ = ["Answer", "Rule", "answer"]
