"""The invariants about what a player may do: act only while able, and harm nobody unasked."""

import re
from collections import defaultdict

from tests.bot.model import accounts
from tests.bot.model.invariants import require

NO_ACTION = {"helpless", "knocked out", "stunned", "surprised"}
NOT_ACTS = (
    "campaign.",
    "sheet.",
    "genius.battle.entered",
    "genius.beholden.loss",
    "genius.blast",
    "genius.condition.",
    "genius.damage",
    "genius.degeneration",
    "genius.effects",
    "genius.experience",
    "genius.extended",
    "genius.healing",
    "genius.job.dropped",
    "genius.points",
    "genius.roll",
    "genius.transgression",
    "genius.unmada.checked",
    "genius.wonder.havoc",
    "genius.wonder.operated",  # It is about the patient.
    "genius.wonder.structure",
    *(
        f"genius.wonder.happened {title}"
        for title in ("Abandoned", "Borrowed", "Havoc", "Orphaned", "Refused")
    ),
)
"""How the tags of bookkeeping, mishaps and plain rolls begin. Any other result is an act."""
CHANGES_HEALTH = re.compile(r"(?:size|stamina) ([+-]\d+)")
HELPS = re.compile(r"((heal \w|armor \w|\w+ \+)[^,]*(, |$))+")
"""A condition that only helps needs no consent."""
WEIGHTS = {"bashing": 1, "lethal": 2, "aggravated": 3}
CHECKS = ("unmada check", "degeneration check")


def is_unable(state, character):
    found = state.characters[character]
    if found["game"] != "genius":
        return False
    sheet, wounds = found["sheet"], found["sheet"]["damage"]
    conditions = state.conditions_of(character)
    clauses = [clause for one in conditions for clause in one["does"].split(", ")]
    extra = sum(int(match[1]) for one in clauses if (match := CHANGES_HEALTH.fullmatch(one)))
    is_dying = wounds["lethal"] + wounds["aggravated"] >= accounts.health(sheet) + extra
    return is_dying or sheet["unconscious"] or not NO_ACTION.isdisjoint(clauses)


def the_unable_do_not_act(step):
    """A GM may insist. What follows an action's first entry is only its consequence."""
    if step.by_gm or step.after.entries == step.before.entries:
        return
    tag, character = step.after.history[step.before.entries]
    if character in step.before.played_by(step.user) and is_unable(step.before, character):
        name = step.before.characters[character]["name"]
        require(tag.startswith(NOT_ACTS), f"{name} cannot act, and did: {tag}")


class Consent:
    """Who has begun or answered each waiting document of one world, and so agreed to it."""

    def __init__(self):
        self._answered_by = defaultdict(set)

    def check(self, step):
        before, after = step.before, step.after
        waiting = before.waiting | after.waiting
        touched = [key for key in waiting if before.at(key) != after.at(key)]
        agreed = set().union(*(self._answered_by[key] for key in touched))
        if not step.by_gm and after.undone == before.undone:
            spared = before.played_by(step.user).union(*map(before.played_by, agreed))
            for character in (before.characters.keys() & after.characters.keys()) - spared:
                _require_unharmed(step, character)
        for key in touched:
            if after.at(key) is None:
                del self._answered_by[key]
            else:
                self._answered_by[key].add(step.user)


def _require_unharmed(step, character):
    found = step.before.characters[character]
    if not found["owner"] or found["game"] != "genius" or step.before.rows_of(character):
        return
    was, now = (_fortunes(state, character) for state in (step.before, step.after))
    worse = [what for what in was if now[what] < was[what]]
    require(not worse, f"{found['name']} is worse off, unasked: {worse}")


def _fortunes(state, character):
    """Figures of which more is better."""
    found = state.characters[character]
    sheet = found["sheet"]
    checks = [one for kind in CHECKS for one in state.all(kind).values()]
    return {
        **{name: sheet[name] for name in ("willpower", "obligation", "experience")},
        "mania": accounts.held(state, character),
        "bound mania": -accounts.bound(state, character),
        "wounds": -sum(WEIGHTS[kind] * count for kind, count in sheet["damage"].items()),
        "conditions": -sum(not HELPS.fullmatch(one["does"]) for one in found["conditions"]),
        "checks": -sum(one["character"] == character for one in checks),
    }
