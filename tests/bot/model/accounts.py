"""What a step may do to the Mania in all sheets and capacitors, worked out apart from the rules.

An account is given a step that was not refused, and gives every change that it allows.
"""

MOST_BY_INSPIRATION = (0, 10, 12, 16, 20, 25, 30, 40, 60, 80, 100)


def own(state, character):
    return state.characters[character]["sheet"].get("mania", 0)


def held(state, character):
    stored = sum(capacitor["mania"] for capacitor in state.shelf(character, "capacitors"))
    return own(state, character) + stored


def total(state):
    return sum(held(state, character) for character in state.characters)


def health(sheet):
    return sheet["size"] + sheet["attributes"]["stamina"]


def bound(state, character):
    wonders = [
        wonder
        for holder, shelf, wonder in state.things()
        if shelf == "wonders" and character == (wonder["bound_to"] if wonder["maker"] else holder)
    ]
    elsewhere = state.characters[character]["sheet"]["bound_elsewhere"]
    return elsewhere + sum(one["rank"] * one["count"] for one in wonders if not one["orphan"])


def most(state, character):
    inspiration = state.characters[character]["sheet"]["inspiration"]
    return max(0, MOST_BY_INSPIRATION[inspiration] - bound(state, character))


def room(state, character):
    return max(0, most(state, character) - own(state, character))


def squeezed_out(step, character, mania):
    """How much of that Mania no longer fits, because the step has bound more."""
    if bound(step.after, character) <= bound(step.before, character):
        return 0
    return max(0, mania - most(step.after, character))


def kept(step):
    return [0]


def spent(step):
    return [-step.picks["amount"]]


def gained(step):
    return [min(step.picks["amount"], room(step.before, step.picks["me"]))]


def binding(step):
    """Binding takes what no longer fits, and freeing gives nothing back."""
    me = step.picks["me"]
    return [-squeezed_out(step, me, own(step.before, me))]


def fallen_apart(step):
    """The Mania in kitbashed capacitors that have gone because time has passed."""
    if not any(tag.endswith("Falls apart") for tag, _ in step.after.history[step.before.entries :]):
        return 0
    left = {one["id"] for _, _, one in step.after.things()}
    gone = (one for _, _, one in step.before.things() if one["id"] not in left)
    return sum(one.get("mania", 0) for one in gone if one.get("kitbashed"))
