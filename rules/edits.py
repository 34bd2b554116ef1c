"""The one check of edits to a sheet, by option, form, button or import.

It decides whether this person may make the change, and what the table is told of it.
"""

import re
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar

from rules import character as characters
from rules import names, secrecy, values
from rules.character import Character, SheetChanged
from rules.errors import RuleError
from rules.game import Editor, Game
from rules.house_rules import HouseRules
from rules.model import Change, Document, Name
from rules.personal import Contains

C = TypeVar("C", bound=Character[Any])
R = TypeVar("R", bound=HouseRules)

How = Literal["edited", "imported"]

_ITEM = re.compile(r'(?:"[^"]*"|\([^()]*\)|[^,;\n])+')
_NAME = re.compile(r"name[\s:=]+(.+)", re.IGNORECASE)
_RETIRED = re.compile(r"(not? )?retired(?:[\s:=]+(\w+))?", re.IGNORECASE)


class Replacement(Document):
    """A name and a sheet that await Confirm to replace those of the character with this id."""

    id: Annotated[int, Contains.CHARACTER] = 0
    replaces_revision: int
    name: Name
    sheet_json: str


class PendingEdit(Replacement):
    """An edit with a grave side effect."""

    KIND: ClassVar = "pending edit"

    editor: Annotated[int, Contains.OWNER]


class Edit(NamedTuple):
    character: Character[Any]
    result: SheetChanged
    announcement: SheetChanged | None
    """The gains alone, where the result itself is private."""


def set_traits(game: Game[C, R], character: C, text: str, rules: R) -> C:
    """Apply typed traits: `name` and `retired` here, and the others by the game's own reader."""

    def take(item: re.Match[str]) -> str:
        nonlocal character
        if name := _NAME.fullmatch(item[0].strip()):
            character = character.but(name=names.checked(name[1].strip('"')))
        elif typed := _RETIRED.fullmatch(item[0].strip()):
            retired = values.switch(typed[2] or "yes", "Retired") and not typed[1]
            character = character.but(sheet=character.sheet.but(retired=retired))
        else:
            return item[0]
        return ""

    others = _ITEM.sub(take, "\n".join(names.plain_lines(text)))
    return game.set_traits(character, others, rules)


def allowed(game: Game[C, R], before: C | None, after: C, editor: Editor, rules: R) -> C:
    """The character as the edit would really leave them. `before` is None for a new one."""
    if before is None or names.key(after.name) != names.key(before.name):
        others = [one for one in editor.known if one.id != after.id]
        after = after.but(name=characters.free_name(after.name, others))
    after = game.amended(before, after, editor, rules)
    if before and not editor.is_gm and (action := game.gm_only_action(before, after)):
        raise editor.campaign.gm_only(action)
    return after


def differences(game: Game[C, Any], before: C, after: C) -> tuple[Change, ...]:
    return (*_renaming(before, after), *game.compare(before.sheet, after.sheet))


def make(
    game: Game[C, R], before: C, after: C, editor: Editor, rules: R, how: How, *, in_play: bool
) -> Edit:
    """Building a character who is not in play yet is no gain to announce."""
    after = allowed(game, before, after, editor, rules)
    if not (changes := differences(game, before, after)):
        raise RuleError(f"{before.name}'s sheet already says that.")
    gains: tuple[Change, ...] = ()
    if in_play and rules.announce_edits and not before.hidden:
        gains = (*_renaming(before, after), *game.gains(before.sheet, after.sheet))
    audience = secrecy.about(before, concealed=gains != changes)
    result = SheetChanged(name=after.name, how=how, changes=changes, audience=audience)
    public = result.but(changes=gains, audience=secrecy.about(before))
    result = result.but(story=". ".join(game.retell(before, after)))
    return Edit(after, result, public if gains and audience.private else None)


def _renaming(before: C, after: C) -> tuple[Change, ...]:
    """Names are public, so a new one is announced like a gain."""
    if before.name == after.name:
        return ()
    return (Change(label="Name", before=before.name, after=after.name, gain=True),)
