"""What an edit to a genius's sheet implies, whether it takes the GM, and what counts as a gain."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from rules import character as characters
from rules import durations, internal, names
from rules.differences import Path, Value
from rules.game import Editor
from rules.genius.editing import sheet_edit, typed_groups, wonder_checks
from rules.genius.editing.typed_groups import MOST_NUMBER
from rules.genius.editing.typed_traits import LISTS, OVERRIDES
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import state_of
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Thing
from rules.genius.sheet.sheet import SHELVES, Sheet
from rules.genius.sheet.wonder import Wonder
from rules.model import Change

T = TypeVar("T", bound=Thing)

_BURDENS = {"damage", "unconscious", "unmada", "bound_elsewhere", *LISTS.values()}


def amended(before: Genius | None, after: Genius, editor: Editor, rules: GeniusRules) -> Genius:
    old = before.sheet if before else Sheet()
    # Only an edit that takes boxes away can leave wounds over.
    unmodified = after.sheet.but(merits={}).health
    sheet_edit.require_room_for_wounds(
        after.sheet, max(after.track.health, unmodified, old.damage.total)
    )
    after = _with_beholden_as_a_group(old, after, rules).having(
        damage=after.track.refitted().damage
    )
    after = after.having(
        **{name: _recognised(getattr(old, name), getattr(after.sheet, name)) for name in SHELVES}
    )
    makers = {one.id: one.maker for one in old.wonders}
    wonders = (
        one if one.maker == makers.get(one.id, "") else _credited(one, after, editor)
        for one in after.sheet.wonders
    )
    after = after.having(wonders=tuple(wonder_checks.reset_if_redesigned(old.wonders, wonders)))
    return inventory.bind(before, after, rules) if before else after


def warning(before: Genius, after: Genius, rules: GeniusRules) -> str | None:
    return " ".join([*_spare_wounds(after), *_overbinding(before, after, rules)]) or None


def _spare_wounds(after: Genius) -> Iterator[str]:
    sheet = after.current
    if (spare := sheet.damage.total - sheet.health) > 0:
        state = state_of(after.having(damage=sheet.track.refitted().damage))
        yield f"Health {sheet.health} has no room for {spare} of the {sheet.damage.total} wounds."
        yield f"What does not fit is dealt again, which leaves {after.name} {state}."


def _overbinding(before: Genius, after: Genius, rules: GeniusRules) -> Iterator[str]:
    was = before.bound_mania(rules)
    more, free = after.bound_mania(rules) - was, max(0, after.sheet.mania_ceiling(rules) - was)
    if more > free:
        yield f"That would bind {more:,} more Mania, and {after.name} has only {free} unbound."
        yield "They could hold no Mania until some is freed."


def gm_only_action(before: Genius, after: Genius) -> str | None:
    if before.is_dead and not after.is_dead:
        return "bring back the dead"
    was, now = ({one.id: one for one in genius.sheet.wonders} for genius in (before, after))
    if any(one.installed and not (id_ in now and now[id_].installed) for id_, one in was.items()):
        return "take a wonder out of a body without surgery"
    for wonder in after.sheet.wonders:
        old = was.get(wonder.id)
        if wonder.installed and not (old and old.installed):
            return "put a wonder into a body without surgery"
        if old and old.orphan != wonder.orphan:
            return "set whether a wonder is an orphan"
        if old and old.installed and (old.form, old.botched) != (wonder.form, wonder.botched):
            return "change how a wonder sits in a body"
        if old and (old.bound_to or (old.installed and old.orphan)) and old.rank != wonder.rank:
            return "change the rank of an orphan within, or of what binds another's Mania"
    return wonder_checks.gm_only_action(before, after)


def is_gain(path: Path, before: Value, after: Value) -> bool:
    if isinstance(before, str) or isinstance(after, str):
        # A foundation decides what Mania can boost, and a thing's words what it is.
        return path[0] in {"kind", "foundation", "wonders"} or path[-1] in {"weapon", "armor"}
    if path == ("retired",):
        return True
    if path[2:] in {("carried",), ("worn",)}:
        return False
    if path[2:] in {("orphan",), ("botched",)}:
        return not after
    if path[2:] == ("damage",):
        return (after or 0) < (before or 0)
    if (path[-1] in {*OVERRIDES, "heads"} or "stats" in path) and None in (before, after):
        # The table's own figure takes over or gives way, and either may be the higher.
        return True
    return (after or 0) < (before or 0) if path[0] in _BURDENS else (after or 0) > (before or 0)


def in_plain_sight(sheet: Sheet) -> Sheet:
    """The sheet without what it takes analysis to learn: concealed wonders, and wonders' faults."""
    shown = (wonder.but(faults=()) for wonder in sheet.wonders if not wonder.concealed)
    return sheet.but(wonders=tuple(shown))


def burdens_shed(before: Sheet, after: Sheet) -> Iterator[Change]:
    """Orphans that have gone, and wonders' faults. Those are counted, and never named."""
    now = {wonder.id: wonder for wonder in after.wonders}
    for old in before.wonders:
        new = now.get(old.id)
        if new is None and old.orphan and not old.concealed:
            yield Change(label=old.name, before="orphan", after="gone", gain=True)
        elif new is None and old.usage.spent and not old.concealed:
            yield Change(label=old.name, before="uses spent", after="gone", gain=True)
        elif new and not new.concealed and set(old.faults) - set(new.faults):
            had, left = len(old.faults), len(new.faults)
            still = f"{left} (changed)" if left >= had else str(left)
            yield Change(label=f"{new.name}: Faults", before=str(had), after=still, gain=True)


def retell(before: Genius, after: Genius) -> Iterator[str]:
    if before.is_dead != after.is_dead:
        yield f"{after.name} {'dies' if after.is_dead else 'lives again'}"
    had, has = ({one.id: one.name for one in genius.sheet.wonders} for genius in (before, after))
    if lost := [name for id_, name in had.items() if id_ not in has]:
        yield f"{after.name} no longer has {names.listing(lost, 'or')}"
    if new := [one.name for one in after.sheet.wonders if one.id not in had]:
        yield f"{after.name} now has {names.listing(new, 'and')}"


def phrase(sheet: Sheet, path: Path) -> str | None:
    match path:
        case ("notes",) if sheet.notes:
            # The history is read by others, and for longer, than the notes should be.
            return names.count(len(sheet.notes.split()), "word")
        case ("rested",):
            return durations.span(sheet.rested) or "none"
        case ("wonders", name, "does" | "pool" | "against" | "lasts" as field):
            parts = (getattr(one, field) for one in sheet.wonders if one.name == name)
            return next((part.in_words for part in parts if part), None)
        case (field,) if field in OVERRIDES and getattr(sheet, field) is None:
            return "default"
        case ("wonders", name, "variables"):
            designed = (one.name for one in sheet.wonders if one.variables is not None)
            return None if name in designed else "not designed"
        case ("wonders" | "capacitors" | "gear" as shelf, name):
            return next((str(item) for item in getattr(sheet, shelf) if item.name == name), None)
    return None


def _with_beholden_as_a_group(old: Sheet, after: Genius, rules: GeniusRules) -> Genius:
    """The book calls them a Merit, so sheets list them as one."""
    others = dict(after.sheet.merits)
    dots = others.pop("beholden", 0)
    if after.sheet.beholden or "beholden" in old.merits or not 0 < dots <= MOST_NUMBER:
        return after
    return after.having(merits=others, beholden=(typed_groups.read(str(dots), (), rules),))


def _recognised(old: Sequence[T], new: Sequence[T]) -> tuple[T, ...]:
    """A file has no ids, so a thing in it is the one on the sheet that has its name."""
    kept = {one.id for one in new}
    named = {one.key: one for one in old if one.id not in kept}
    return tuple(
        internal.in_place_of(named[one.key], one) if not one.id and one.key in named else one
        for one in new
    )


def _credited(wonder: Wonder, holder: Genius, editor: Editor) -> Wonder:
    """A maker is looked up once, among those whom the editor knows of. Any other is a label."""
    if not wonder.maker:
        return wonder.but(made_by=None, bound_to=None)
    maker = characters.called(wonder.maker, [one for one in editor.known if one.id != holder.id])
    if maker is None:
        return wonder.but(made_by=None)
    return wonder.but(maker=maker.name, made_by=maker.id)
