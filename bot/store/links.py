"""The index of which documents refer to which. It is derived from them, and never set by hand."""

import json
import sqlite3
from collections.abc import Iterable, Sequence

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
    borne = {(CHARACTER, id_) for id_ in document.bears_on()}
    targets = [*document.links(), WAITING] if document.is_waiting else document.links()
    return {(campaign, *key, *document.key, key in borne) for key in targets}


def replace(db: Connection, campaign: int, key: Key, links: Iterable[Link]) -> None:
    db.queue("DELETE FROM links WHERE campaign = ? AND kind = ? AND id = ?", (campaign, *key))
    db.queue_many(INSERT, list(links))


def to(
    sql: sqlite3.Connection, campaign: int, targets: Sequence[Key]
) -> dict[Key, dict[Key, bool]]:
    """For each target, the documents that link to it, and whether they bear on it."""
    found: dict[Key, dict[Key, bool]] = {target: {} for target in targets}
    for target_kind, target, kind, id_, bears in sql.execute(
        "SELECT l.target_kind, l.target, l.kind, l.id, l.bears FROM json_each(?2) AS wanted "
        "CROSS JOIN links AS l ON (l.campaign, l.target_kind, l.target) = "
        "(?1, json_extract(wanted.value, '$[0]'), json_extract(wanted.value, '$[1]'))",
        (campaign, json.dumps(targets)),
    ):
        found[target_kind, target][kind, id_] = bool(bears)
    return found
