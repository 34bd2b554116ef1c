"""The text of an import's preview. A worker writes it, and cuts it to fit a card."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.cards import text
from bot.core.cards.text import escape
from rules import names
from rules.model import Change
from rules.reading.drafts import ImportDraft
from rules.reading.imports import Import
from rules.reading.vocabulary import Unread

FILE = "preview.txt"
CARD_SIZE = 5000
"""The most characters of sections that a card shows, with room left for the rest of it."""

_LABEL = re.compile(r"(?:^|(?<=, ))[A-Z][\w ]*:")
_BEFORE_A_RATING = re.compile(r" (?=\d)")


class PreviewText(NamedTuple):
    summary: str
    sections: Mapping[str, str]
    """Markdown, by heading."""
    files: dict[str, bytes]


def write(draft: ImportDraft, prepared: Import, changes: Sequence[Change]) -> PreviewText:
    """What needs a second look comes first. Igor's own file has nothing to show but the changes."""
    changed = {"What would change": list(map(text.change, changes))}
    if draft.is_exact:
        return _fitted("", changed)
    differing = [
        f"{one.trait}: the sheet says {one.stated}, Igor works out **{one.derived}**"
        for one in prepared.mismatches
    ]
    guesses = list(draft.guesses)
    if draft.missing:
        guesses.append(f"Not found, so at one dot: {', '.join(draft.missing)}.")
    left_out = list(map(_unread, prepared.left_out))
    if draft.omitted:
        left_out.append(f"{names.count(draft.omitted, 'passage')} that Igor has no room to list.")
    unrated = text.labelled("Left blank:", escape(", ".join(draft.blank)))
    sections = {
        "Differs from Igor's figures": differing,
        "Assumed": list(map(escape, guesses)),
        "Not read, and kept in the notes": list(map(_unread, prepared.noted)),
        "Not read, and the notes are full": left_out,
        **changed,
        "Read": list(filter(None, [*map(_as_read, prepared.stat_block), unrated])),
    }
    if unread := len(draft.unread) + draft.omitted:
        return _fitted(f"Igor read all but {names.count(unread, 'passage')}.", sections)
    return _fitted("Igor read all of the text.", sections)


def _fitted(summary: str, sections: Mapping[str, Sequence[str]]) -> PreviewText:
    """If it outgrows a card, each section shows how it begins, and a file has all of it."""
    whole = {heading: "\n".join(lines) for heading, lines in sections.items() if lines}
    if sum(map(len, whole.values())) <= CARD_SIZE:
        return PreviewText(summary, whole, {})
    share = CARD_SIZE // len(whole)
    shown = {heading: _beginning(sections[heading], share) for heading in whole}
    file = "\n\n".join(f"{heading}\n{text.unmarked(body)}" for heading, body in whole.items())
    return PreviewText(summary, shown, {FILE: file.encode()})


def _beginning(lines: Sequence[str], room: int) -> str:
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return "\n".join([*lines[:count], f"*{len(lines) - count:,} more in {FILE}.*"])
    return "\n".join(lines)


def _as_read(line: str) -> str:
    """A line of the stat block, with its labels in bold and each rating beside its name."""
    labelled = _LABEL.sub(r"**\g<0>**", escape(line))
    return text.tied(*_BEFORE_A_RATING.split(labelled))


def _unread(passage: Unread) -> str:
    return f"• {escape(passage.text)}" + (f" — *{escape(passage.why)}*" if passage.why else "")
