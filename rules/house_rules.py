"""Settings that a GM can change for a campaign. Each game adds its own."""

import re
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Annotated, Any, ClassVar, Literal, get_args, get_origin

from pydantic import Field

from rules import durations, names, values
from rules.model import Frozen, PublicResult, Topic


class Basis(StrEnum):
    """Where a setting's starting value comes from."""

    RULING = "Igor's reading of the book"
    DEFAULT = "Igor's default, not the book's word"
    TABLE = "Igor's own option, not a rule of the game"


@dataclass(frozen=True)
class About:
    """Annotates a field of a HouseRules model."""

    basis: Basis
    text: str


class HouseRules(Frozen):
    announce_edits: Annotated[
        bool, About(Basis.TABLE, "Post gains made by editing a sheet, as before and after.")
    ] = True
    emoji: Annotated[
        bool,
        About(
            Basis.TABLE,
            "Show dice, wounds and sides as emoji, and draw charts. Off, cards use only words "
            "and numbers, for screen readers.",
        ),
    ] = True
    remind_after: Annotated[
        int,
        Field(ge=0, le=720),
        About(
            Basis.TABLE,
            "Hours until whoever holds up a turn, call or check is pinged, and as many again "
            "until the GM is. 0 is off, and 720 the most.",
        ),
    ] = 0


class Setting(Frozen):
    name: str
    value: str
    default: str
    basis: Basis
    text: str
    choices: tuple[str, ...]


class RuleChanged(PublicResult):
    TAG: ClassVar = "campaign.rule"
    TOPIC: ClassVar = Topic.CAMPAIGN

    before: str
    setting: Setting

    def summary(self) -> str:
        return f"House rule {self.setting.name}: {self.before} → {self.setting.value}"


def settings(rules: HouseRules) -> list[Setting]:
    return [
        Setting(
            name=name,
            value=_show(getattr(rules, name)),
            default=_show(field.default),
            basis=about.basis,
            text=about.text,
            choices=_choices(field.annotation),
        )
        for name, field in type(rules).model_fields.items()
        for about in field.metadata
        if isinstance(about, About)
    ]


def find(rules: HouseRules, typed: str) -> Setting:
    return names.find(typed, settings(rules), "setting", lambda setting: setting.name)


def change(rules: HouseRules, typed: str, text: str) -> tuple[dict[str, Any], RuleChanged]:
    """Set one rule. Returns every value that now differs from Igor's own, for storing."""
    setting = find(rules, typed)
    field = type(rules).model_fields[setting.name]
    value = field.default if names.key(text) == "default" else _read(text, setting, field.default)
    after = values.validated(rules.but(**{setting.name: value}))
    result = RuleChanged(before=setting.value, setting=find(after, setting.name))
    return after.model_dump(mode="json", exclude_defaults=True), result


def _read(text: str, setting: Setting, default: object) -> object:
    if isinstance(default, bool):
        return values.switch(text, setting.name)
    if setting.name == "remind_after" and re.search(r"[^\W\d]", text):
        return 0 if names.key(text) in {"off", "never"} else ceil(durations.minutes_in(text) / 60)
    if isinstance(default, int):
        return values.number(text, setting.name)
    if isinstance(default, tuple):
        parts = filter(None, re.split(r"[\s,;/]+", text))
        return tuple(values.number(part, f"Each value of {setting.name}") for part in parts)
    if setting.choices:
        return names.find(text, setting.choices, f"value of {setting.name}")
    return names.tidy(text)


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _choices(annotation: object) -> tuple[str, ...]:
    if annotation is bool:
        return ("on", "off")
    return get_args(annotation) if get_origin(annotation) is Literal else ()
