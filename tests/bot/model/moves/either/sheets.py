import json

from tests.bot.model import accounts, cast
from tests.bot.model.move import GM, PLAYER, Move, Press, Reference
from tests.bot.model.picks import alike


def _in_file(state, character):
    """The Mania that a fresh sheet gives that character, and that in its capacitors."""
    stored = state.characters[character]
    secret = next((i for masks in cast.MASKS for i in (0, 1) if masks[i] == stored["name"]), None)
    for version in (None, secret):
        sheet = json.loads(cast.sheet_file(stored["game"], "", version))
        yield sheet.get("mania", 0), sum(one["mania"] for one in sheet.get("capacitors", []))


def arrival(step):
    new = step.after.characters.keys() - step.before.characters.keys()
    return [sum(mania) for id_ in new for mania in _in_file(step.after, id_)] or [0]


def pasted(draw):
    """A forum post about someone new. It gives no Mania, so a genius arrives with all of theirs."""
    name = draw.one_of(cast.free_names(draw.state))
    return alike(cast.post(draw.worlds[0].system, name))


def admission(step):
    new = step.after.characters.keys() - step.before.characters.keys()
    geniuses = (id_ for id_ in new if step.after.characters[id_]["game"] == "genius")
    return [sum(accounts.most(step.after, id_) for id_ in geniuses)]


def replacement(step):
    for id_ in step.before.all("import").keys() - step.after.all("import").keys():
        for own, stored in _in_file(step.after, id_):
            lost = accounts.squeezed_out(step, id_, own) if own else 0
            yield own - lost + stored - accounts.held(step.before, id_)


def departure(step):
    return [-accounts.held(step.before, step.picks["me"])]


PICKS = [pasted]
MOVES = [
    Move("/{sheets} import {sheet}", by=PLAYER, mania=arrival),
    Move("/{sheets} import {sheet}", by=GM, mania=arrival, weight=0.7),
    Move("/{sheets} import {my_sheet}", mania=arrival),
    Press("sheet.replace", mania=replacement),
    Move("/{sheets} import", by=PLAYER),
    Move("/{sheets} import", by=GM, weight=0.5),
    Press("sheet.paste", typed={"pasted": "{pasted}"}),
    Press("sheet.admit", mania=admission),
    Press("import.correct"),
    Press("import.pick"),
    Press("import.open"),
    Press("import.save"),
    Press("import.ask_name"),
    Press("import.name"),
    Move("/{sheets} edit character:{me}", weight=4),
    Press("sheet.edit", typed={"name": "{name}"}),
    Move("/{sheets} use {me}", weight=0.5),
    Move("/{sheets} give {player} character:{me}", shows="me"),
    Move("/{sheets} give character:{me}", weight=0.4),
    Press("sheet.give"),
    Move("/{sheets} share {player} character:{me}", weight=0.5),
    Move("/{sheets} introduce {me} name:{Stranger|Visitor}", by=GM, weight=0.5),
    Move("/{sheets} introduce {me} hide:yes", by=GM, weight=0.2),
    Move("/{sheets} set retired {yes|no|no} character:{me}", weight=0.3),
    Move("/{sheets} set name {name} character:{me}", weight=0.4),
    Press("sheet.drop_return"),
    Move("/{sheets} delete character:{me}", weight=2),
    Press("sheet.delete", mania=departure),
]
LOOKS = [
    "/{sheets} list",
    "/{sheets} show character:{me}",
    "/{sheets} export character:{me}",
    "/{sheets} export character:{me} format:text",
]
REFERENCES = [Reference("seat", "character", "character"), Reference("import", "id", "character")]
