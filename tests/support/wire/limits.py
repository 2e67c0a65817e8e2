"""Discord's limits on a message, and on how fast requests may come."""

import re
import time
from dataclasses import dataclass, field

from tests.support.wire.world import LAYOUT, ApiError, Json, Message, walk

GLOBAL_LIMIT = (50, 1.0)
ROUTE_LIMIT = (5, 5.0)  # Discord publishes none; this is what bots commonly see on a channel's messages
WEBHOOK_LIMIT = (5, 2.0)


def check_message(message: Message) -> None:
    parts = list(walk(message.components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    items = [item for part in parts for item in part.get("items", ())]
    names = {f"attachment://{attachment['filename']}" for attachment in message.attachments}
    wanted = [item["media"]["url"] for item in items] + [part["file"]["url"] for part in parts if "file" in part]
    faults = {
        "empty message": not (message.content or parts or message.attachments),
        "content over 2,000": len(message.content) > 2000,
        "content beside a layout": bool(message.flags & LAYOUT and message.content),
        "layout without its flag": not message.flags & LAYOUT and any(part["type"] > 8 for part in parts),
        "over 40 components": len(parts) > 40,
        "text over 4,000": len(message.raw_text) > 4000,
        "empty text": any(part["type"] == 10 and not part["content"] for part in parts),
        "row of none, or over 5": any(part["type"] == 1 and not 1 <= len(part["components"]) <= 5 for part in parts),
        "custom id repeated or over 100": len(set(ids)) < len(ids) or any(len(each) > 100 for each in ids),
        "label over 80": any(len(part.get("label") or "") > 80 for part in parts),
        "link over 512": any(len(part.get("url") or "") > 512 for part in parts),
        "over 25 options": any(len(part.get("options", ())) > 25 for part in parts),
        "alt text over 1,024": any(len(item.get("description") or "") > 1024 for item in items),
        "unknown attachment": not names.issuperset(wanted),
    }
    if broken := [name for name, found in faults.items() if found]:
        raise ApiError(400, 50035, f"Invalid Form Body: {', '.join(broken)}")


@dataclass
class _Bucket:
    left: int = 0
    resets: float = 0.0


@dataclass
class RateLimits:
    _buckets: dict[str, _Bucket] = field(default_factory=dict)

    def _take(self, name: str, limit: tuple[int, float]) -> tuple[int, float]:
        """What is left after this request, below zero if it is refused, and the seconds until the bucket fills."""
        bucket, now = self._buckets.setdefault(name, _Bucket()), time.monotonic()
        if now >= bucket.resets:
            bucket.left, bucket.resets = limit[0], now + limit[1]
        bucket.left -= 1
        return bucket.left, bucket.resets - now

    def admit(self, method: str, path: str) -> tuple[dict[str, str], Json | None]:
        """The headers to answer with and, for a 429, its body."""
        by_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and (taken := self._take("global", GLOBAL_LIMIT))[0] < 0:
            return {"X-RateLimit-Global": "true"}, {"message": "Slow down", "retry_after": taken[1], "global": True}
        if not (route := re.match(r"/channels/\d+|/webhooks/\d+/\w+", path)):
            return {}, None
        limit = WEBHOOK_LIMIT if by_token else ROUTE_LIMIT
        left, wait = self._take(f"{method} {route[0]}", limit)
        values = {"Limit": limit[0], "Remaining": max(left, 0), "Reset-After": f"{wait:.3f}", "Bucket": method}
        headers = {f"X-RateLimit-{name}": str(value) for name, value in values.items()}
        return headers, {"message": "Slow down", "retry_after": wait, "global": False} if left < 0 else None
