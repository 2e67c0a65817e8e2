"""The gateway: one shard, with resumes. Plain text frames do, although the client asks for compression."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import web

from tests.support.wire.world import APPLICATION, BOT, GUILD, Json, World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._socket: web.WebSocketResponse | None = None
        self._sequence = 0
        self._recent: deque[Json] = deque(maxlen=100)
        self.online = asyncio.Event()
        self.logins: list[tuple[int, Json]] = []
        """Each identify and resume."""
        self.refuse_with: int | None = None
        self.in_server = True

    async def dispatch(self, event: str, data: Json) -> None:
        """With the bot away, an event waits for a resume, and is lost to a new login."""
        self._sequence += 1
        self._recent.append({"op": DISPATCH, "s": self._sequence, "t": event, "d": data})
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json(self._recent[-1])

    async def disconnect(self, code: int = 4000) -> None:
        socket, self._socket = self._socket, None
        self.online.clear()
        if socket is not None:
            await socket.close(code=code)

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = json.loads(frame.data)
            if sent["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif sent["op"] in (IDENTIFY, RESUME):
                self.logins.append((sent["op"], sent["d"]))
                if self.refuse_with:
                    await socket.close(code=self.refuse_with)
                else:
                    await (self._identify if sent["op"] == IDENTIFY else self._resume)(socket, sent["d"], request.host)
                    self.online.set()
        return socket

    async def _identify(self, socket: web.WebSocketResponse, login: Json, host: str) -> None:
        self._socket, self._sequence = socket, 0
        self._recent.clear()
        session = {"v": 10, "session_id": "session", "resume_gateway_url": f"ws://{host}/gateway"}
        who = {
            "user": BOT.payload(),
            "application": {"id": APPLICATION, "flags": 0},
            "shard": login.get("shard", [0, 1]),
        }
        await self.dispatch("READY", session | who | {"guilds": [{"id": GUILD, "unavailable": True}] * self.in_server})
        if self.in_server:
            await self.dispatch("GUILD_CREATE", self._world.guild() | {"unavailable": False})

    async def _resume(self, socket: web.WebSocketResponse, login: Json, host: str) -> None:
        missed = [event for event in self._recent if event["s"] > login["seq"]]
        self._socket = socket
        for event in missed:
            await socket.send_json(event)
        await self.dispatch("RESUMED", {})
