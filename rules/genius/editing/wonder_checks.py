"""The edits that would get round a wonder's price, its Limited Uses or a project's days."""

from collections.abc import Iterable, Iterator

from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.variables import table


def gm_only_action(before: Genius, after: Genius) -> str | None:
    """Where an announcement would do instead, only what is concealed is refused."""
    was, now = ({one.id: one for one in genius.sheet.wonders} for genius in (before, after))
    for id_, old in was.items():
        if old.usage.spent and id_ in now and _supply(old) != _supply(now[id_]):
            return f"change how many uses {old.name} has while some are spent"
        if old.usage.spent and id_ not in now and old.concealed:
            return "take off the sheet a concealed wonder that has uses spent"
    if project := before.derived.building:
        for new in after.sheet.wonders:
            if new.key == project and not (new.id in was and was[new.id].key == project):
                return f"put {new.name} on the sheet while it is still being built"
            if new.concealed and new.id not in was:
                return "add a concealed wonder while a project is under way"
    return None


def reset_if_redesigned(before: Iterable[Wonder], after: Iterable[Wonder]) -> Iterator[Wonder]:
    """Yield the wonders, with any whose variables have changed switched off and uncharged."""
    designs = {one.id: one.variables for one in before}
    for one in after:
        is_same = one.variables == designs.get(one.id)
        yield one if is_same else one.but(is_on=False, usage=one.usage.but(charging=None))


def _supply(wonder: Wonder) -> tuple[object, ...]:
    """All that decides how many uses there are."""
    limited = wonder.amount_of(table.LIMITED_USES), wonder.amount_of(table.NO_RELOAD)
    inspiration = (wonder.maker_inspiration or wonder.rank) if wonder.maker else None
    return limited, wonder.count, inspiration
