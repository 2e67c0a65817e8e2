"""The real bot on simcord, with four players in a voice channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.chat.suits import TILES
from bot.client import Cardnight
from bot.config import Settings
from bot.screens.pictures.draw import suit_emoji

NAMES = ("Ruth", "Walter", "Dolores", "Sam")
DMS_CLOSED = 50007


@dataclass(frozen=True)
class Room:
    env: simcord.Env
    bot: Cardnight
    channel: simcord.ChannelHandle
    players: tuple[simcord.MemberActor, ...]

    def preview(self) -> simcord.Preview:
        """The preview shows one channel, so DMs are closed and private screens come to that channel instead."""
        for player in self.players:
            path = f"/channels/{player.user.dm_channel.id}/messages"
            self.env.inject_error("POST", path, status=403, code=DMS_CLOSED, times=None)
        return self.env.preview(self.channel, viewers=self.players, layout="channel", assets=dress(self.env, self.bot))


def dress(env: simcord.Env, bot: Cardnight) -> dict[str, tuple[str, bytes]]:
    """Name the bot for the preview, and give the assets it needs: simcord discards an uploaded emoji's picture."""
    env.backend.bot_user.name = "cardnight"
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{name}.png", suit_emoji(*TILES[name]))
        for name, emoji in bot.services.suits.emojis.items()
    }


@asynccontextmanager
async def open_room() -> AsyncIterator[Room]:
    with TemporaryDirectory(prefix="cardnight-demo-") as folder:
        bot = Cardnight(Settings(database=Path(folder) / "cardnight.sqlite3", pace=0))
        async with simcord.run(bot, shard_count=1, settle_timeout=30) as env:
            try:
                guild = env.create_guild()
                channel = guild.create_voice_channel("Card table")
                players = tuple(guild.add_member(env.create_user(name)) for name in NAMES)
                for player in players:
                    await player.join_voice(channel)
                yield Room(env, bot, channel, players)
            finally:
                await bot.services.service.close()
