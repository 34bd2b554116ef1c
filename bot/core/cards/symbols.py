"""Parts of a card that can be drawn as emoji, as text, or in words for a screen reader.

A card's lines and fields hold `symbol(...)` placeholders, and `render` picks the form. Users
cannot type one, since `escape` puts a backslash before their `<`.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.core.cards.card import Button, Card, Menu

_SYMBOL = re.compile(r"(?<!\\)<~(?P<text>[^|>]*)\|(?P<words>[^|>]*)\|(?P<emoji>[\w ]*)>")
_DECORATION = re.compile(r"^[🔒🔹🔻🔸◀] | ▶$")
_LABELS = {"◀ Page": "Previous page", "Page ▶": "Next page"}


@dataclass(frozen=True)
class Style:
    emoji: Mapping[str, str] = field(default_factory=dict)
    """The code of each emoji that has been uploaded, by its name."""
    in_words: bool = False
    """No emoji and no pictures at all."""


AS_TEXT = Style()
IN_WORDS = Style(in_words=True)


def symbol(text: str, words: str = "", emoji: Iterable[str] = ()) -> str:
    """Return a placeholder. Neither `text` nor `words` may hold what a user typed."""
    return f"<~{text}|{words}|{' '.join(emoji)}>"


def dice(text: str, emoji: Iterable[str]) -> str:
    """Return a placeholder for a row of dice, whose text serves a screen reader too."""
    return symbol(text, text, emoji)


def dots(rating: int, out_of: int = 5) -> str:
    return "●" * rating + "○" * (out_of - rating)


# Each ends with its own space, so that none is left over where it has no words.
LOCK = symbol("🔒 ", "Secret: ")
WARNING = symbol("⚠️ ", "Warning: ")


def drawn(card: Card, style: Style) -> Card:
    """Return the card with its placeholders filled in."""

    def fill(found: re.Match[str]) -> str:
        if style.in_words:
            return found["words"]
        names = found["emoji"].split()
        is_uploaded = names and all(name in style.emoji for name in names)
        return " ".join(style.emoji[name] for name in names) if is_uploaded else found["text"]

    card = card.but(
        lines=[_SYMBOL.sub(fill, line) for line in card.lines if line],
        fields=[replace(one, text=_SYMBOL.sub(fill, one.text)) for one in card.fields],
    )
    if not style.in_words:
        return card
    return card.but(
        who=_worded(card.who),
        fields=[replace(one, name=_worded(one.name)) for one in card.fields],
        # A chart only repeats figures that its card gives.
        files={name: data for name, data in card.files.items() if not name.endswith(".png")},
    )


def worded_control(control: Button | Menu) -> Button | Menu:
    if isinstance(control, Button):
        return replace(control, label=_worded(control.label))
    options = [replace(one, label=_worded(one.label)) for one in control.options]
    return replace(control, options=options)


def _worded(label: str) -> str:
    """Plain text can hold no placeholder, so the few marks that it uses are known here."""
    label = re.sub(r"^✓ ", "Chosen: ", _LABELS.get(label, label))
    label = re.sub(r"(?<= )(?=[●○]{5}$)(●*)○*", lambda found: str(len(found[1])), label)
    return _DECORATION.sub("", label)
