"""A loopback Discord, REST and gateway, for driving the unmodified `cardnight run` process from outside.

It keeps the 3-second deadline in real time, allows one first answer, expires tokens and nonces, and checks
permissions, message limits and, if asked, rate limits. It is our reading of Discord's documentation, not Discord.
"""

from tests.support.wire.driver import Wire
from tests.support.wire.rest import Fault
from tests.support.wire.world import Call, Channel, Message, User

__all__ = ["Call", "Channel", "Fault", "Message", "User", "Wire"]
