"""Messages laid out at a phone's width in chromium, by simcord's preview renderer, on one page that stays open."""

import asyncio
import base64
import json
import re
import shutil
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from playwright.async_api import async_playwright
from simcord.components import walk_components
from simcord.preview._markdown import markdown_tokens

from bot.chat.rendering import AddressedScreen, render
from bot.demo.room import dress, open_room

CHROMIUM = shutil.which("chromium")
OFFLINE = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
WIDTH = 400
TALLEST_SHOT = 2400
BATCH = 100
AUTHOR = {"name": "cardnight", "kind": "application", "bot": True}
SENT_AT = "2026-01-01T20:00:00+00:00"


@dataclass(frozen=True)
class Layout:
    """In CSS pixels, from the top of the author's line."""

    height: int
    buttons_top: int | None
    """Of the first row of buttons."""
    wrapped: tuple[str, ...]
    """The ranks that are not on the same line as their suit."""


@dataclass(frozen=True)
class _Message:
    content: str
    components: list
    files: dict
    """Each file's name and bytes, by the URL that the components give it."""
    is_layout: bool
    ephemeral: bool
    names: dict = field(default_factory=dict)
    """Of people and channels, by id."""
    command: dict | None = None
    """The slash command that it answers."""


def _unsent(addressed, suits, ephemeral):
    new = render(addressed, suits).as_new()
    files = {f"attachment://{file.filename}": (file.filename, file.fp.read()) for file in new.get("files", ())}
    return _Message(new.get("content", ""), new["view"].to_components(), files, "content" not in new, ephemeral)


def _sent(message, night):
    backend = night.env.backend
    stored, files = backend.get_message(message.channel.id, message.id), {}
    for each in stored.attachments:
        files[each["url"]] = files[f"attachment://{each['filename']}"] = each["filename"], backend.cdn.get(each["url"])
    names = {str(key): each.name for key, each in (*backend.users.items(), *night.channels.items())}
    cause, command = stored.interaction_metadata or {}, None
    if "command_type" in cause:
        user = {"name": names[str(cause["user"]["id"])]}
        command = {"kind": "application_command", "command_type": "chat_input", "name": cause["name"], "user": user}
    flags = message.flags
    components = deepcopy(stored.components)
    return _Message(stored.content or "", components, files, flags.components_v2, flags.ephemeral, names, command)


def _emoji(name):
    return {"name": name, "custom": True, "asset_id": name}


@lru_cache(maxsize=4096)
def _tokens(text, profile, names):
    emojis = {key: _emoji(name) for name, key in re.findall(r"<:(\w+):(\d+)>", text)}
    context = {"emojis": emojis, "users": dict(names), "channels": dict(names)}
    return markdown_tokens(text, profile, context=context)


def _markdown(text, profile, message):
    mentioned = re.findall(r"<([#@])(\d+)>", text)
    names = tuple((key, message.names.get(key, "cards" if sign == "#" else "Ruth")) for sign, key in mentioned)
    return _tokens(text, profile, names)


def _projected(message, asset_id):
    """The message as the renderer takes it. `asset_id` names a picture, given its bytes."""
    for part in walk_components(message.components):
        part.pop("custom_id", None)
        if "content" in part:
            part["markdown_tokens"] = _markdown(part["content"], "text_display", message)
        for owner in (part, *part.get("options", ())):
            if (owner.get("emoji") or {}).get("id"):
                owner["emoji"] = _emoji(owner["emoji"]["name"])
        for owner in (part, *part.get("items", ())):
            if "media" in owner:
                owner["media"] = {"asset_id": asset_id(message.files[owner["media"]["url"]][1])}
                owner.pop("description", None)
        if "file" in part:
            name, data = message.files[part["file"]["url"]]
            part["file"] = {"asset_id": name, "filename": name, "size": len(data)}
    return {
        "id": "1",
        "author": AUTHOR,
        "timestamp": SENT_AT,
        "content": message.content,
        "content_tokens": _markdown(message.content, "message", message),
        "components": message.components,
        "components_v2": message.is_layout,
        "ephemeral": message.ephemeral,
        "interaction_header": message.command,
    }


def _encoded(data):
    return base64.b64encode(data).decode()


class Phone:
    """Takes an `AddressedScreen`, which may be shown as `ephemeral`, or a simcord message with its `night`."""

    def __init__(self, page, suits):
        self._page, self._suits, self._sizes = page, suits, set()

    def _message(self, shown, night, ephemeral):
        return _unsent(shown, self._suits, ephemeral) if isinstance(shown, AddressedScreen) else _sent(shown, night)

    async def _lay_out(self, messages, pngs):
        found = json.loads(await self._page.evaluate("(json) => phone.measure(json)", json.dumps([messages, pngs])))
        return [Layout(height, top, tuple(wrapped)) for height, top, wrapped in found]

    async def measure_all(self, shown, night=None, ephemeral=False):
        """Much faster than one at a time."""
        layouts, pngs = [], {}

        def by_size(png):
            """The first picture of each size stands in for the rest."""
            size = png[16:24].hex()
            if size not in self._sizes:
                self._sizes.add(size)
                pngs[size] = _encoded(png)
            return size

        for start in range(0, len(shown), BATCH):
            batch = [self._message(each, night, ephemeral) for each in shown[start : start + BATCH]]
            layouts += await self._lay_out([_projected(message, by_size) for message in batch], pngs)
            pngs.clear()
        return layouts

    async def measure(self, shown, night=None, ephemeral=False):
        return (await self.measure_all([shown], night, ephemeral))[0]

    async def shoot(self, path, shown, night=None, ephemeral=False, light=False):
        """Save a screenshot, and return its layout."""
        pngs = {}

        def in_order(png):
            pngs[key := f"picture {len(pngs)}"] = _encoded(png)
            return key

        [layout] = await self._lay_out([_projected(self._message(shown, night, ephemeral), in_order)], pngs)
        await self._page.evaluate("(light) => phone.paint(light)", light)
        await self._page.locator("#focused-content").screenshot(path=path)
        return layout


async def _take_over_a_preview(page):
    """The preview and its bot are needed only until the page has loaded."""
    async with open_room() as room:
        viewer, assets = room.players[0], dress(room.env, room.bot)
        message = await viewer.send(room.channel, "Hello")
        size = {"display": "fixed", "width": WIDTH, "height": TALLEST_SHOT}
        async with room.env.preview(room.channel, viewers=[viewer], **size) as preview:
            await preview.show(message)
            await page.goto(preview.url)
            while not await page.evaluate("window.simcordPreview?.ready"):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            emojis = {name.removesuffix(".png"): _encoded(png) for name, png in assets.values()}
            await page.evaluate(_SCRIPT, emojis)
        return Phone(page, room.bot.services.suits)


_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@asynccontextmanager
async def open_phone():
    """Open it before any card night: simcord runs one bot at a time."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE.split())
        try:
            page = await browser.new_page(viewport={"width": 800, "height": TALLEST_SHOT + 200})
            async with asyncio.timeout(120):
                phone = await _take_over_a_preview(page)
            yield phone
        finally:
            await browser.close()
