"""The index of which documents refer to which. It is derived from them, and never set by hand."""

import json
from collections.abc import Collection, Iterable

from aiosqlite import Connection

from rules.model import CHARACTER, Document, Key

INSERT = "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)"

Link = tuple[int, str, int, str, int, bool]
"""A row of the index."""


def of(campaign: int, document: Document | None) -> set[Link]:
    if document is None:
        return set()
    borne = {(CHARACTER, id_) for id_ in document.bears_on()}
    return {(campaign, *key, *document.key, key in borne) for key in document.links()}


async def replace(db: Connection, campaign: int, key: Key, links: Iterable[Link]) -> None:
    await db.execute_fetchall(
        "DELETE FROM links WHERE campaign = ? AND kind = ? AND id = ?", (campaign, *key)
    )
    await db.executemany(INSERT, links)


async def to(db: Connection, campaign: int, targets: Iterable[Key]) -> list[Key]:
    """Every document that links to any of these."""
    rows = await db.execute_fetchall(
        "SELECT l.kind, l.id FROM json_each(?2) AS wanted CROSS JOIN links AS l "
        "ON (l.campaign, l.target_kind, l.target) = "
        "(?1, json_extract(wanted.value, '$[0]'), json_extract(wanted.value, '$[1]')) "
        "GROUP BY 1, 2 ORDER BY 1, 2",
        (campaign, json.dumps(list(targets))),
    )
    return [(kind, id_) for kind, id_ in rows]


async def bearing_on(
    db: Connection, campaign: int, characters: Collection[int]
) -> dict[int, list[Key]]:
    """For each character, the documents without which their sheet cannot be read."""
    found: dict[int, list[Key]] = {id_: [] for id_ in characters}
    for character, kind, id_ in await db.execute_fetchall(
        "SELECT target, kind, id FROM links WHERE campaign = ? AND target_kind = ? "
        "AND target IN (SELECT value FROM json_each(?)) AND bears ORDER BY 1, 2, 3",
        (campaign, CHARACTER, json.dumps(list(characters))),
    ):
        found[character].append((kind, id_))
    return found
