"""A screen, addressed and turned into what discord.py sends."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import discord
from discord import ui

from bot.chat.suits import Suits, in_letters
from bot.screens.card_style import CardStyle
from bot.screens.custom_ids import Address
from bot.screens.pictures.draw import draw
from bot.screens.screen import Blank, Button, Choice, Download, Form, Menu, Private, Public, Screen, Tone, lines

LONGEST_TEXT = 4000
PICTURE = "cards.png"

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.STOP: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class AddressedScreen:
    """A screen travels with its audience, and whatever sends it checks that against where it is going."""

    screen: Screen
    reader: int | None
    """None for everyone."""
    address: Address
    four_colour: bool = False
    text_only: bool = False
    no_dms: bool = False

    @classmethod
    def of(cls, shown: Public | Private, address: Address | None = None, preferences: Mapping[str, str] = {}) -> Self:
        reader = shown.account if isinstance(shown, Private) else None
        style, no_dms = CardStyle.of(preferences), preferences.get("dms") == "off"
        return cls(shown.screen, reader, address or Address(), style.four_colour, style.text_only, no_dms)

    def check_for(self, reader: int | None) -> None:
        if self.reader not in (None, reader):
            raise PermissionError("a private screen was about to go where others could see it")

    @property
    def custom_ids(self) -> tuple[str, ...]:
        controls = [control for row in self.screen.rows for control in ((row,) if isinstance(row, Menu) else row)]
        return tuple(
            self.address.custom_id(control.verb, control.arg, control.table) for control in controls if control.verb
        )

    @property
    def digest(self) -> int:
        """Equal when a message would look and act the same."""
        return hash((self.screen, self.custom_ids, self.four_colour, self.text_only))


def _options(choices: tuple[Choice, ...]) -> list[discord.SelectOption]:
    return [discord.SelectOption(label=choice.label, value=choice.value, default=choice.chosen) for choice in choices]


def _menu(menu: Menu, address: Address) -> ui.Item[ui.LayoutView]:
    common: dict[str, Any] = {"placeholder": menu.prompt, "max_values": menu.most}
    common["custom_id"] = address.custom_id(menu.verb, menu.arg, menu.table)
    return ui.Select(options=_options(menu.choices), **common) if menu.choices else ui.UserSelect(**common)


def _button(button: Button, address: Address, suits: Suits, four_colour: bool) -> ui.Item[Any]:
    if button.url:
        return ui.Button(label=button.label, url=button.url)
    emoji = suits.emoji(button.suit, four_colour) if button.suit else None
    label = button.label
    if button.suit and not emoji and button.suit.word not in label.lower():
        label = f"{label} {button.suit.word}"
    custom_id = address.custom_id(button.verb, button.arg, button.table)
    return ui.Button(
        style=_STYLES[button.tone], label=label, emoji=emoji, custom_id=custom_id, disabled=button.disabled
    )


def _file_name(download: Download) -> str:
    """Discord renames a file with spaces or other signs, after which a layout cannot point at it."""
    return re.sub(r"[^A-Za-z0-9._-]+", "-", download.name)


def attachments(downloads: tuple[Download, ...]) -> list[discord.File]:
    return [discord.File(io.BytesIO(download.data), _file_name(download)) for download in downloads]


@dataclass(frozen=True)
class RenderedMessage:
    """Ready to go. Files and views are used up by sending, so each attempt asks for its own."""

    addressed: AddressedScreen
    suits: Suits
    png: bytes | None = None
    downloads: tuple[Download, ...] = ()

    @property
    def has_files(self) -> bool:
        return bool(self.png or self.downloads)

    def without_picture(self) -> Self:
        return replace(self, png=None)

    def without_files(self) -> Self:
        return replace(self, png=None, downloads=())

    @property
    def _text(self) -> str:
        screen = self.addressed.screen
        whole = lines(screen.text, screen.picture.text if screen.picture and not self.png else "")
        text = self.suits.written(whole, self.addressed.four_colour)
        room = LONGEST_TEXT - len(self._prompt + self._small_print)
        # Each emoji costs some thirty characters of the limit.
        return text if len(text) <= room else in_letters(whole)[:room]

    @property
    def _small_print(self) -> str:
        return self.suits.written(self.addressed.screen.small_print, self.addressed.four_colour)

    @property
    def _prompt(self) -> str:
        return self.suits.written(self.addressed.screen.prompt, self.addressed.four_colour)

    def _view(self) -> ui.LayoutView:
        view, screen, address = ui.LayoutView(timeout=None), self.addressed.screen, self.addressed.address
        view.add_item(ui.TextDisplay(self._text))
        if self.png and screen.picture:
            view.add_item(
                ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE}", description=screen.picture.alt))
            )
        for download in self.downloads:
            view.add_item(ui.File(f"attachment://{_file_name(download)}"))
        if screen.prompt:
            view.add_item(ui.TextDisplay(self._prompt))
        for row in screen.rows:
            items = (
                [_menu(row, address)]
                if isinstance(row, Menu)
                else [_button(each, address, self.suits, self.addressed.four_colour) for each in row]
            )
            view.add_item(ui.ActionRow(*items))
        if screen.small_print:
            view.add_item(ui.TextDisplay(self._small_print))
        view.stop()  # a stopped view is never kept by discord.py: presses are routed by custom id alone
        return view

    def _plain_view(self) -> ui.View:
        view = ui.View(timeout=None)
        for row in self.addressed.screen.rows:
            assert not isinstance(row, Menu), "a plain message has only buttons"
            for button in row:
                view.add_item(_button(button, self.addressed.address, self.suits, self.addressed.four_colour))
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        files = attachments(self.downloads)
        return [*files, discord.File(io.BytesIO(self.png), PICTURE)] if self.png else files

    def matches(self, message: discord.Message) -> bool:
        rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
        ids = {child.custom_id for row in rows for child in row.children if child.custom_id}
        texts = [part.content for part in message.components if isinstance(part, discord.TextDisplay)]
        alts = [
            item.description
            for part in message.components
            if isinstance(part, discord.MediaGalleryComponent)
            for item in part.items
        ]
        picture = self.addressed.screen.picture
        return (
            alts == ([picture.alt] if self.png and picture else [])
            and texts == [text for text in (self._text, self._prompt, self._small_print) if text]
            and ids == set(self.addressed.custom_ids)
        )

    def as_new(self) -> dict[str, Any]:
        pings = discord.AllowedMentions(users=[discord.Object(account) for account in self.addressed.screen.pings])
        if self.addressed.screen.plain:
            return {"content": self._text, "view": self._plain_view(), "allowed_mentions": pings}
        return {"view": self._view(), "files": self._files(), "allowed_mentions": pings}

    def as_edit(self) -> dict[str, Any]:
        """Always a layout. A message that was sent plain becomes one only if its content is cleared."""
        return {"content": None, "view": self._view(), "attachments": self._files()}


def render(addressed: AddressedScreen, suits: Suits) -> RenderedMessage:
    picture = None if addressed.text_only else addressed.screen.picture
    png = draw(picture, addressed.four_colour) if picture else None
    return RenderedMessage(addressed, suits, png, addressed.screen.downloads)


def _blank(blank: Blank) -> ui.Item[Any]:
    if blank.choices:
        return ui.Select(
            custom_id=blank.name,
            options=_options(blank.choices),
            required=blank.required,
            min_values=int(blank.required),
            max_values=blank.most,
        )
    return ui.TextInput(
        custom_id=blank.name,
        default=blank.value or None,
        placeholder=blank.hint or None,
        required=blank.required,
        max_length=blank.longest,
    )


def modal(form: Form, address: Address) -> ui.Modal:
    shown = ui.Modal(title=form.title[:45], custom_id=address.custom_id(form.verb, form.arg))
    for blank in form.blanks:
        shown.add_item(ui.Label(text=blank.label[:45], component=_blank(blank)))
    shown.stop()
    return shown
