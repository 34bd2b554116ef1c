"""The invariant that an undone beginning has no surviving end."""

from tests.bot.model.invariants import require

PREFERENCES = {"seat", "macros", "muted"}


class Beginnings:
    """Which action made each document and thing of one world, and which removed it."""

    def __init__(self):
        self._begun = {}
        self._ended = []

    def check(self, step):
        before, after, undone = step.before, step.after, step.after.undone
        if after.entries > before.entries and undone == before.undone:
            self._note(before.entries + 1, _existing(before), _existing(after), undone)
        for what, beginning, end in self._ended:
            fault = f"The end of {what} in #{end} survives its beginning in #{beginning}"
            require(beginning not in undone or end in undone, fault)

    def _note(self, action, before, after, undone):
        for what in after - before:
            self._begun.setdefault(what, []).append(action)
        for what in before - after:
            # Some ids are used again, as a channel's is by each of its battles.
            if standing := [one for one in self._begun.get(what, ()) if one not in undone]:
                self._ended.append((what, standing[-1], action))


def _existing(state):
    kinds = state.documents.keys() - PREFERENCES
    documents = {(kind, id_) for kind in kinds for id_ in state.all(kind)}
    return documents | {("thing", thing["id"]) for _, _, thing in state.things()}
