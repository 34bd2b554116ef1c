from tests.bot.model import accounts
from tests.bot.model.move import GM, Move, Press, Reference


def anyones_binding(step):
    """A button does not say whose it is, so this allows for each sheet."""
    everyone = step.before.characters.keys() & step.after.characters.keys()
    lost = (accounts.squeezed_out(step, one, accounts.own(step.before, one)) for one in everyone)
    return [-sum(lost)]


def _wonders_in(step):
    """Each wonder as it was before the step and is after it."""
    after = {one["id"]: one for _, _, one in step.after.things()}
    before = (one for _, shelf, one in step.before.things() if shelf == "wonders")
    return [(one, after[one["id"]]) for one in before if one["id"] in after]


def switching_on(step):
    """The only Mania Cost in play is 1."""
    started = (was for was, now in _wonders_in(step) if now["is_on"] and not was["is_on"])
    return [-sum("Mania Cost" in str(one["variables"]) for one in started)]


def loading(step):
    return [sum(now["usage"]["spent"] - was["usage"]["spent"] for was, now in _wonders_in(step))]


def kitbashing(step):
    me = step.picks["me"]
    return [-1 - accounts.squeezed_out(step, me, accounts.own(step.before, me) - 1)]


def own_groups(state, document):
    return [one["id"] for one in state.shelf(document["character"], "beholden")]


def builders(state):
    return [id_ for id_, one in state.characters.items() if one["sheet"]["axioms"]]


MOVES = [
    Move("/wonder design {label} character:{me}", weight=0.5),
    Press("draft.pick"),
    Press("draft.finish", mania=anyones_binding),
    Press("sheet.confirm", mania=anyones_binding),
    Move(
        "/wonder build {label} axiom:katastrofi rank:1 project:yes character:{me}", among=builders
    ),
    Move(
        "/wonder build {label} axiom:katastrofi rank:1 kitbash:{minute|turn} character:{me}",
        among=builders,
        mania=kitbashing,
    ),
    Move("/capacitor build {label} size:1 kitbash:turn character:{me}", mania=kitbashing),
    Move("/damage {amount} item:{wonder} character:{me}"),
    Press("wonder.repair"),
    Move("/wonder add {label} axiom:automata rank:1 character:{me}", mania=accounts.binding),
    Press("wonder.give_sheet", shows="wonder"),
    Press("project.roll", mania=anyones_binding),
    Press("fault.waive", by=GM),
    Move("/wonder set {wonder} variables:limited uses one character:{me}", shows="wonder"),
    Move(
        "/wonder set {wonder} variables:{mania cost 1|charge-up 1 h|slow reload 1 h} "
        "character:{me}",
        shows="wonder",
    ),
    Move("/wonder use {wonder} character:{me}", mania=switching_on, weight=2),
    Move("/wonder list wonder:{wonder} character:{me}"),
    Press("wonder.reload", mania=loading),
    Press("wonder.charge"),
    Press("wonder.switch_off"),
    Press("wonder.end_wait", by=GM),
    Move(
        "/beholden recruit {label} resolve:1 willpower:{amount} character:{me}",
        mania=accounts.spent,
    ),
    Press("recruit.decide", by=GM),
]
REFERENCES = [
    Reference("character", "sheet.wonders.*.automaton", "character"),
    Reference("wonder draft", "character", "character"),
    Reference("recruit", "character", "character"),
    Reference("recruit", "group", own_groups),
]
