"""What the host does in a terminal: set up, check, back up and restore."""

from cardcore.game import Refusal


class Final(Refusal):
    """Starting again will not help until a person has mended something, so a service manager should not try."""

    STATUS = 78  # EX_CONFIG in sysexits.h
