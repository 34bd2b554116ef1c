"""Willpower from living up to one's Virtue, or giving in to one's Vice."""

from typing import Literal

from rules import names
from rules.clock import Clock
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting import points
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.records import Claims

Nature = Literal["virtue", "vice"]
NATURES: tuple[Nature, ...] = ("virtue", "vice")


def regain(
    genius: Genius, amount: int | None, source: str, clock: Clock, rules: GeniusRules
) -> Record:
    """Willpower from any source."""
    if nature := _named(genius, source):
        return claim(genius, nature, clock, rules, amount)
    if amount is None:
        raise RuleError("Give an amount, or as source virtue or vice.")
    after, result = points.gain(genius, "willpower", amount, source, rules)
    return Record(result, after)


def _named(genius: Genius, typed: str) -> Nature | None:
    """By that word, by the character's own Virtue or Vice, or by both, as in `Vice: Wrath`."""
    for nature in NATURES:
        own = names.squash(getattr(genius.sheet, nature))
        if typed and names.squash(typed) in {nature, own, nature + own}:
            return nature
    return None


def is_open(genius: Genius, nature: Nature, clock: Clock) -> bool:
    claims = _in_chapter(genius, clock)
    return not claims.virtue if nature == "virtue" else clock.scene not in claims.vice_scenes


def claim(
    genius: Genius, nature: Nature, clock: Clock, rules: GeniusRules, amount: int | None = None
) -> Record:
    """`amount` may ask for less than is due."""
    sheet, claims = genius.sheet, _in_chapter(genius, clock)
    if nature == "virtue":
        due, span = max(1, sheet.most_willpower - sheet.willpower), "chapter"
        after = claims.but(virtue=True)
    else:
        due, span = 1, "scene"
        after = claims.but(vice_scenes=(*claims.vice_scenes, clock.scene))
    if not is_open(genius, nature, clock):
        raise RuleError(
            f"{genius.name} has had Willpower from their {nature.title()} in this {span}. "
            f"It comes once a {span}."
        )
    if nature == "vice" and amount and amount > due:
        raise RuleError("A Vice restores one point. Leave the amount out.")
    restored, result = points.gain(genius, "willpower", amount or due, "", rules)
    label = ": ".join(filter(None, [nature.title(), getattr(sheet, nature)]))
    return Record(result.but(working=f"{label}, once a {span}"), restored.but(claims=after))


def _in_chapter(genius: Genius, clock: Clock) -> Claims:
    return (
        genius.claims if genius.claims.chapter == clock.chapter else Claims(chapter=clock.chapter)
    )
