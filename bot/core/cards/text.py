"""Small pieces of markdown that many cards share."""

import re
from collections.abc import Iterable

from rules.model import Change
from rules.personal import ERASED_USER

_ACTIVE = re.compile(
    r"[\\*_~|`\[\]<]|@(?=everyone|here)|:(?=//|\w+:)|^[>#+-]|(?:(?<=^\d)|(?<=^\d\d))\.(?= )",
    re.MULTILINE,
)


def escape(text: str) -> str:
    """Text that shows as typed: no formatting, link, mention or emoji code."""
    return text if text.isalpha() else _ACTIVE.sub(_backslashed, text)


def _backslashed(found: re.Match[str]) -> str:
    return f"\\{found[0]}"


def unmarked(markdown: str) -> str:
    """Igor's own markdown as it reads on screen."""
    plain = re.sub(r"\\(.)|[*`~]", lambda match: match[1] or "", markdown)
    return plain.replace("\N{NO-BREAK SPACE}", " ")


def tied(*pieces: str) -> str:
    """A space between each, where a narrow screen will not break the line."""
    return "\N{NO-BREAK SPACE}".join(filter(None, pieces))


def quote(note: str) -> str:
    return f"*“{escape(note)}”*" if note else ""


def opening(words: str, size: int) -> str:
    """Return the start of some plain text. It ends between words, where it has several."""
    return words if len(words) <= size else words[:size].rsplit(" ", 1)[0] + "…"


def labelled(label: str, text: str) -> str:
    return f"**{label}** {text}" if text else ""


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "±0"


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    step = 10.0**-decimals
    if 0 < chance * 100 < step / 2:
        return f"<{step:g}%"
    if 100 - step / 2 <= chance * 100 < 100:
        return f">{100 - step:g}%"
    return f"{chance:.{decimals}%}"


def change(one: Change) -> str:
    before, after = (re.sub(r"^-(?=\d+$)", "−", text) for text in (one.before, one.after))
    label = escape(one.label)
    if one.is_entry:
        verb, entry = ("added", after) if before in {"none", "no"} else ("removed", before)
        return f"{label} **{verb}**" + ("" if entry == "yes" else f" ({escape(entry)})")
    if {before, after} == {"yes", "no"}:
        return f"{label}: **{'yes' if after == 'yes' else 'no longer'}**"
    if before == "none" and ": " in label:
        return f"{label} **{escape(after)}**"
    return f"{label} {escape(before)} → **{escape(after)}**"


def changes(several: Iterable[Change]) -> str:
    return "\n".join(map(change, several))


def block(*lines: str) -> str:
    """Lines set off from those above by a blank one."""
    text = "\n".join(filter(None, lines))
    return f"\n{text}" if text else ""


def mention(user: int) -> str:
    """For a ping. On a card, use `people.person`."""
    return "Someone" if user == ERASED_USER else f"<@{user}>"


def channel(id_: int) -> str:
    return f"<#{id_}>"


def role(id_: int) -> str:
    return f"<@&{id_}>"
