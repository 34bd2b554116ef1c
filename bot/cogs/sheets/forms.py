"""A sheet's sections as the boxes of a form."""

from collections.abc import Iterable
from typing import Any, TypeVar

from bot.core.cards.card import Box, Option
from rules.character import Character
from rules.game import Section

C = TypeVar("C", bound=Character[Any])


def boxes(sections: Iterable[Section[C, Any]], character: C) -> list[Box]:
    return [_box(section, character) for section in sections]


def _box(section: Section[C, Any], character: C) -> Box:
    text, label = section.write(character.sheet), section.label
    hint = (
        section.advice(character) if section.advice else f"One per line, such as {section.example}"
    )
    if not section.options:
        return Box(label, label, text, hint, long=section.long)
    # A name of the player's own stays on offer.
    offered = dict.fromkeys(filter(None, [*section.options, text]))
    options = [Option(name, name, chosen=name == text) for name in offered]
    return Box(label, label, hint=hint, options=options)
