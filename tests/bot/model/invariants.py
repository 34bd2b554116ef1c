"""What must hold after every step, in each world."""

import sqlite3
from collections import Counter
from contextlib import closing
from difflib import unified_diff

from bot.cogs.campaign import jobs
from rules.campaign import Campaign
from tests.bot.model import accounts, cast
from tests.bot.model.state import State, values_at

CARRIED_OVER = (
    "number, at, actor, private, reader, character, chapter, scene, threw_dice, undone, "
    "topic, weight, summary, note, tag, json(result)"
)


class BrokenError(AssertionError):
    pass


def require(holds, fault):
    if not holds:
        raise BrokenError(fault)


def mania_is_accounted_for(step):
    change = accounts.total(step.after) - accounts.total(step.before)
    allowed = [one - accounts.fallen_apart(step) for one in step.deed.mania(step)]
    require(change in allowed, f"Mania changed by {change}, and the rule allows {allowed}")


def references_resolve(state, references):
    for reference in references:
        to = reference.to
        for document in state.all(reference.kind).values():
            known = to(state, document) if callable(to) else state.ids(to)
            lost = set(values_at(document, reference.path)) - set(known)
            require(not lost, f"{reference.kind} {reference.path} refers to nothing: {lost}")
    for kind, id_, source, *_ in state.links:
        if kind in state.counters:
            require(id_ in state.all(kind), f"A {source} refers to nothing: {kind} {id_}")


def ids_are_new(step, ever):
    """`ever` has all the ids that there have been, by counter. Only an undo brings one back."""
    before, after = _counted(step.before), _counted(step.after)
    for counter, ids in after.items():
        arrived, seen = ids - before.get(counter, set()), ever.setdefault(counter, set())
        if step.after.undone == step.before.undone:
            require(not arrived & seen, f"A {counter}'s id is used again: {arrived & seen}")
        seen |= ids


def things_are_in_one_place(state):
    places = Counter(thing["id"] for _, _, thing in state.things())
    require(not (twice := [i for i, n in places.items() if n > 1]), f"In two places: {twice}")
    groups = values_at(state.all("battle"), "*.secondary.groups.*")
    fighting = {group["troop"] for group in groups if group["line"] or group["through"]}
    for holder, _, thing in state.things():
        if loan := thing.get("loan"):
            elsewhere = thing["installed"] or thing["orphan"] or loan["borrower"] == holder
            require(not elsewhere and thing["id"] not in fighting, f"In two places: {thing}")


def aliases_hold(state, seen):
    """`seen` is all that a step has shown to players in the second world."""
    shown = [name for name in state.true_names() & cast.NEVER_TYPED if name in "".join(seen)]
    require(not shown, f"A true name shows behind its alias: {shown}")


def survives_export(world):
    """An import derives its links afresh from the documents, so this checks the index too."""
    server, state = world.server, world.state
    [stored] = state.all("campaign").values()
    home, copy = server.channel.id, server.data_dir / "imported.db"
    catalogue = server.env.bot.store.catalogue
    files = jobs.export(catalogue, server.file, Campaign.model_validate(stored), home, {home})
    copy.unlink(missing_ok=True)
    campaign = jobs.stage(catalogue, list(files.values()), copy).model_dump(mode="json")
    imported = State.read(copy)
    require(state.links == imported.links, f"The links are off: {state.links ^ imported.links}")
    for kind in state.documents.keys() - {"campaign"} | imported.documents.keys():
        same("An import differs", state.all(kind), imported.all(kind))
    same("An import differs", _settings(stored), _settings(campaign))
    same("An import differs", _last_ids(state), _last_ids(imported))
    same("An import differs", _history(server.file), _history(copy))


def same(fault, first, second):
    if first != second:
        lines = (str(one).replace("\\n", ", ").split(", ") for one in (first, second))
        raise BrokenError("\n".join([fault, *list(unified_diff(*lines, lineterm=""))[2:60]]))


def _counted(state):
    ids = {kind: set(found) for kind, found in state.documents.items() if kind in state.counters}
    return ids | {"thing": {thing["id"] for _, _, thing in state.things()}}


def _settings(campaign):
    return {key: value for key, value in campaign.items() if key not in {"id", "revision"}}


def _last_ids(state):
    return {k: v for k, v in state.counters.items() if k not in {"revision", "undo floor"}}


def _history(path):
    with closing(sqlite3.connect(path)) as db:
        entries = db.execute(f"SELECT {CARRIED_OVER} FROM history ORDER BY number").fetchall()
        return entries, db.execute("SELECT words FROM history_words ORDER BY rowid").fetchall()
