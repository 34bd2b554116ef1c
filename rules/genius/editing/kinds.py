"""What kind of character a new or edited sheet is, and what goes with that kind."""

from collections.abc import Collection, Sequence

from rules.errors import RuleError
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import Kind
from rules.reading.vocabulary import Stated

_MANIA_LIMITS = ("mania_max", "mania_per_turn")


def of_new(sheet: Sheet) -> Sheet:
    """Settle the kind of a sheet that was read, by the fields that it gave."""
    given = sheet.model_fields_set
    if "kind" in given:
        sheet = _as_kind(sheet, given)
    elif "inspiration" not in given and not (_has_calling(sheet) or sheet.mania or sheet.mania_max):
        sheet = sheet.but(kind=Kind.MORTAL, inspiration=0)
    return sheet.but(speed=None) if sheet.kind.is_human else sheet


def after_edit(before: Sheet, after: Sheet, given: Collection[str]) -> Sheet:
    """Settle the kind after typed changes. `given` has the fields that were typed."""
    is_inspired = _has_calling(after) and not _has_calling(before)
    if "kind" in given and after.kind is not before.kind:
        after = _as_kind(after, given)
    elif after.kind is Kind.GENIUS and not after.inspiration:
        after = after.but(kind=Kind.MORTAL)
    elif after.kind.is_human and after.inspiration:
        after = after.but(kind=Kind.GENIUS)
    elif after.kind is Kind.MORTAL and is_inspired and not {"kind", "inspiration"} & {*given}:
        after = after.but(kind=Kind.GENIUS, inspiration=1)
    _check_mania_limits(after, given)
    if not after.kind.is_human:
        return after
    if "speed" in given and after.speed is not None:
        raise RuleError(
            "Speed comes from Strength + Dexterity + 5, and Fleet of Foot. Set those instead, "
            "or give a kind that has its own Speed, such as creature."
        )
    return after.but(speed=None)


def with_stated(sheet: Sheet, stated: Sequence[Stated]) -> tuple[Sheet, Sequence[Stated]]:
    """A Speed in an import is kept if its kind may have one, and otherwise only compared.

    One that states Mania, and no kind, is a genius's.
    """
    if dict(stated).get("Mania") and "kind" not in sheet.model_fields_set:
        sheet = sheet.but(kind=sheet.kind)
    if sheet.kind.is_human:
        return sheet, stated if sheet.speed is None else [*stated, Stated("Speed", sheet.speed)]
    speed = dict(stated).get("Speed", sheet.listed_speed)
    return sheet if speed == sheet.listed_speed else sheet.but(speed=speed), stated


def remark(sheet: Sheet) -> str:
    """Return what to tell whoever has made this character, if they may not expect its kind."""
    if sheet.kind is not Kind.MORTAL:
        return ""
    return "Made a mortal. For another kind, type it in /character set, such as kind genius."


def _has_calling(sheet: Sheet) -> bool:
    return bool(sheet.axioms or sheet.catalyst or sheet.foundation)


def _as_kind(sheet: Sheet, given: Collection[str]) -> Sheet:
    """Return the sheet without what its stated kind cannot have, unless that was given too."""
    kind = sheet.kind
    if "inspiration" not in given:
        sheet = sheet.but(inspiration=(sheet.inspiration or 1) if kind is Kind.GENIUS else 0)
    elif kind is Kind.GENIUS and not sheet.inspiration:
        raise RuleError("A genius has at least Inspiration 1. Raise it, or give another kind.")
    elif kind.is_human and kind is not Kind.GENIUS and sheet.inspiration:
        raise RuleError(f"A {kind} has no Inspiration. Leave it out, or give kind genius.")
    if kind.has_mania:
        return sheet
    return sheet.but(**{name: None for name in _MANIA_LIMITS if name not in given})


def _check_mania_limits(sheet: Sheet, given: Collection[str]) -> None:
    if not sheet.kind.has_mania and any(
        getattr(sheet, one) for one in _MANIA_LIMITS if one in given
    ):
        raise RuleError("Only a genius, a mane or an automaton has Mania. Give one of those kinds.")
