"""The index of which documents refer to which. It is derived from them, and never set by hand."""

import json
from collections.abc import Collection, Iterable

from bot.store.connection import Connection
from rules.model import CHARACTER, Document, Key

INSERT = "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)"

WAITING: Key = "waiting", 0
"""Whatever waits for someone links to this."""

Link = tuple[int, str, int, str, int, bool]
"""A row of the index."""


def of(campaign: int, document: Document | None) -> set[Link]:
    if document is None:
        return set()
    affected = {(CHARACTER, id_) for id_ in document.affected_characters()}
    targets = [*document.links(), WAITING] if document.is_waiting else document.links()
    return {(campaign, *key, *document.key, key in affected) for key in targets}


async def replace(db: Connection, campaign: int, key: Key, links: Iterable[Link]) -> None:
    await db.execute_fetchall(
        "DELETE FROM links WHERE campaign = ? AND kind = ? AND id = ?", (campaign, *key)
    )
    await db.execute_each(INSERT, list(links))


async def to(db: Connection, campaign: int, targets: Collection[Key]) -> dict[Key, dict[Key, bool]]:
    """For each target, the documents that link to it, and whether they affect it."""
    found: dict[Key, dict[Key, bool]] = {target: {} for target in targets}
    for target_kind, target, kind, id_, affects in await db.execute_fetchall(
        "SELECT target_kind, target, kind, links.id, bears FROM json_each(?) CROSS JOIN links "
        "ON (campaign, target_kind, target) = "
        "(?, json_extract(value, '$[0]'), json_extract(value, '$[1]'))",
        (json.dumps(list(targets)), campaign),
    ):
        found[target_kind, target][kind, id_] = bool(affects)
    return found
