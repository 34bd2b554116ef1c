"""Cards and forms as Discord's own objects, always within Discord's limits."""

import io
from collections.abc import Iterator, Sequence

import discord
from discord import ui

from bot.core.cards import symbols
from bot.core.cards.card import Box, Button, Card, Field, Form, Menu, Option
from bot.core.cards.symbols import Style
from bot.core.cards.text import escape, unmarked
from rules import limits

DESCRIPTION_SIZE = 4096
FIELD_SIZE = 1024
FIELD_COUNT = 25
EMBED_SIZE = 6000
OVERFLOW_FILE = "card.txt"
OVERFLOW_NOTICE = f"*This is too long for one message. All of it is in {OVERFLOW_FILE}.*"


def embed_and_files(
    card: Card, usual_footer: str = "", style: Style = symbols.AS_TEXT
) -> tuple[discord.Embed, list[discord.File]]:
    """A card that outgrows an embed keeps its opening lines, and is attached whole."""
    footer = card.footer or usual_footer
    card = _drawn_to_fit(card, footer, style)
    files, lines = dict(card.files), card.lines
    embed = _whole_embed(card, footer)
    if not _fits(embed):
        sections = (f"\n{field.name}\n{field.text}" for field in card.fields if field.text)
        files[OVERFLOW_FILE] = "\n".join(
            [card.title, card.who, *map(unmarked, [*lines, *sections])]
        ).encode()
        opening = next(_chunks("\n".join(lines), DESCRIPTION_SIZE // 2), "")
        embed = _embed(card, [opening, OVERFLOW_NOTICE], [], footer)
    if picture := next((name for name in files if name.endswith(".png")), None):
        embed.set_image(url=f"attachment://{picture}")
    return embed, [discord.File(io.BytesIO(data), name) for name, data in files.items()]


def _drawn_to_fit(card: Card, footer: str, style: Style) -> Card:
    """An emoji costs 30 characters, so a card that they would overfill has its dice as text."""
    drawn = symbols.drawn(card, style)
    if not style.emoji:
        return drawn
    splits_dice = any(len(one.text) > FIELD_SIZE and "<:" in one.text for one in drawn.fields)
    if splits_dice or not _fits(_whole_embed(drawn, footer)):
        return symbols.drawn(card, symbols.AS_TEXT)
    return drawn


def _whole_embed(card: Card, footer: str) -> discord.Embed:
    fields = [piece for field in card.fields for piece in _split(field)]
    return _embed(card, card.lines, fields, footer)


def _fits(embed: discord.Embed) -> bool:
    return (
        len(embed) <= EMBED_SIZE
        and len(embed.description or "") <= DESCRIPTION_SIZE
        and len(embed.fields) <= FIELD_COUNT
    )


def view(
    controls: Sequence[Button | Menu], campaign: int, style: Style = symbols.AS_TEXT
) -> ui.View:
    built = ui.View(timeout=None)
    if style.in_words:
        controls = list(map(symbols.worded_control, controls))
    # Menus go first, so that the button that ends the matter is the last thing on the card.
    for control in sorted(controls, key=lambda control: isinstance(control, Button)):
        custom_id = control.address.custom_id(campaign)
        if isinstance(control, Button):
            label, colour, disabled = _clip(control.label, 80), control.style, control.disabled
            built.add_item(
                ui.Button(label=label, style=colour, disabled=disabled, custom_id=custom_id)
            )
        else:
            built.add_item(
                ui.Select(
                    custom_id=custom_id,
                    placeholder=control.placeholder,
                    options=list(map(_option, control.options)),
                    min_values=0 if control.several else 1,
                    max_values=len(control.options) if control.several else 1,
                )
            )
    # discord.py keeps no stopped view in memory; clicks are routed by their custom id instead.
    built.stop()
    return built


def modal(form: Form, campaign: int) -> ui.Modal:
    built = ui.Modal(title=_clip(form.title, 45), custom_id=form.address.custom_id(campaign))
    for box in form.boxes:
        built.add_item(
            ui.Label(text=box.label, description=box.hint or None, component=_input(box))
        )
    built.stop()
    return built


def _embed(card: Card, lines: Sequence[str], fields: Sequence[Field], footer: str) -> discord.Embed:
    embed = discord.Embed(
        title=_clip(escape(card.title), 256), description="\n".join(lines), colour=int(card.tone)
    )
    if card.who:
        embed.set_author(name=_clip(card.who, 256))
    if card.portrait:
        embed.set_thumbnail(url=card.portrait)
    for field in fields:
        embed.add_field(name=_clip(escape(field.name), 256), value=field.text, inline=field.inline)
    return embed.set_footer(text=footer) if footer else embed


def _split(field: Field) -> Iterator[Field]:
    for index, text in enumerate(_chunks(field.text, FIELD_SIZE)):
        yield Field(f"{field.name} (continued)" if index else field.name, text, field.inline)


def _chunks(text: str, size: int) -> Iterator[str]:
    """Pieces that end at a line's end, or failing that at a word's."""
    while len(text) > size:
        ends = (text.rfind(separator, 0, size) for separator in "\n ")
        end = next((end for end in ends if end > 0), size)
        yield text[:end]
        text = text[end:].lstrip()
    if text:
        yield text


def _input(box: Box) -> ui.Item[ui.Modal]:
    if box.options:
        options = list(map(_option, box.options))
        return ui.Select(custom_id=box.key, options=options, required=box.required)
    limits.FORM_TEXT.check(len(box.text))
    style = discord.TextStyle.paragraph if box.long else discord.TextStyle.short
    return ui.TextInput(
        custom_id=box.key, default=box.text or None, style=style, required=box.required
    )


def _option(option: Option) -> discord.SelectOption:
    return discord.SelectOption(
        label=_clip(option.label, 100),
        value=option.value,
        description=_clip(option.description, 100) or None,
        default=option.chosen,
    )


def _clip(label: str, size: int) -> str:
    return label if len(label) <= size else label[: size - 1] + "…"
