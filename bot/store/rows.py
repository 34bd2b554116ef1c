"""The stored rows of a campaign's documents and links, as far as one transaction has read them."""

import json
from collections.abc import Collection, Iterable, Mapping

from bot.store import errors, links
from bot.store.connection import Connection
from bot.store.counters import Counters
from bot.store.links import Link
from bot.store.parsing import Stored
from rules.character import Listed
from rules.model import CHARACTER, Key

_BY_KEYS = (
    "SELECT kind, documents.id, revision, body FROM json_each(?) CROSS JOIN documents "
    "ON (campaign, kind, documents.id) = "
    "(?, json_extract(value, '$[0]'), json_extract(value, '$[1]'))"
)
# Word for word as in the index, so that SQLite takes the values from there and parses no sheet.
_ROSTER = (
    "SELECT id, CASE WHEN json_valid(body) THEN json_extract(body, '$.name') END, "
    "CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END, "
    "CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END, "
    "CASE WHEN json_valid(body) THEN json_extract(body, '$.known_as') END, "
    "CASE WHEN json_valid(body) THEN json_extract(body, '$.sheet.retired') END, "
    "CASE WHEN json_valid(body) THEN json_extract(body, '$.is_companion') END "
    "FROM documents INDEXED BY roster WHERE campaign = ? AND kind = 'character' "
    "AND (NOT ? OR CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END) ORDER BY id"
)


class Rows:
    """A cache that reads in batches: a sheet arrives with the rows that affect it.

    It does not notice what others write, so use one at a time for a campaign.
    """

    def __init__(self, db: Connection, campaign: int) -> None:
        self.db = db
        self.campaign = campaign
        self.counters = Counters(db, campaign)
        self._known: dict[Key, Stored | None] = {}
        self._linking: dict[Key, dict[Key, bool]] = {}
        """For each target, the documents that link to it, and whether they affect it."""
        self._rosters: dict[bool, list[Listed]] = {}

    async def get(self, key: Key) -> Stored | None:
        if key not in self._known:
            await self.fetch([key])
        return self._known[key]

    async def fetch(self, keys: Iterable[Key]) -> None:
        """Read those that are not cached yet, in one batch."""
        await self._read_affecting(await self._read(keys))

    async def matching(
        self, kind: str, fields: Mapping[str, int | str], after: int = -1, most: int = -1
    ) -> list[Key]:
        """Fetch those whose top-level fields have these values, in the order of their ids."""
        tests = "".join("AND json_extract(body, ?) = ? " for _ in fields)
        values = [part for name, value in fields.items() for part in (f"$.{name}", value)]
        rows = await self.db.execute_fetchall(
            "SELECT id, revision, body FROM documents "
            f"WHERE campaign = ? AND kind = ? AND id > ? {tests} ORDER BY id LIMIT ?",
            (self.campaign, kind, after, *values, most),
        )
        found = {(kind, id_): (id_, revision, body) for id_, revision, body in rows}
        self._known |= found
        await self._read_affecting(found)
        return list(found)

    async def linking_to(self, targets: Collection[Key]) -> list[Key]:
        """Every document that links to any of these."""
        await self._read_links(targets)
        return sorted({key for target in targets for key in self._linking[target]})

    async def affecting(self, character: int) -> list[Key]:
        """The documents without which their sheet cannot be read."""
        sheets = [(CHARACTER, character)]
        await self._read_links(sheets)
        return self._affecting(sheets)

    async def roster(self, *, only_players: bool) -> list[Listed]:
        if only_players not in self._rosters:
            self._rosters[only_players] = await self._read_roster(only_players=only_players)
        return [*self._rosters[only_players]]

    async def _read_roster(self, *, only_players: bool) -> list[Listed]:
        rows = await self.db.execute_fetchall(_ROSTER, (self.campaign, only_players))
        if not all(isinstance(name, str) for _, name, *_ in rows):
            raise errors.damaged("a character has no name")
        return [
            Listed(id_, name, owner, shared_with, known_as or "", bool(retired), bool(companion))
            for id_, name, owner, shared_with, known_as, retired, companion in rows
        ]

    async def put(self, kind: str, row: Stored) -> None:
        await self.db.execute_fetchall(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (campaign, kind, id) "
            "DO UPDATE SET revision = excluded.revision, body = excluded.body",
            (self.campaign, kind, *row),
        )
        self._note((kind, row[0]), row)

    async def remove(self, key: Key) -> None:
        await self.db.execute_fetchall(
            "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
            (self.campaign, *key),
        )
        self._note(key, None)
        self._unlink(key)

    def _note(self, key: Key, row: Stored | None) -> None:
        self._known[key] = row
        if key[0] == CHARACTER:
            self._rosters.clear()

    async def relink(self, key: Key, new: Collection[Link]) -> None:
        await links.replace(self.db, self.campaign, key, new)
        self._unlink(key)
        for _, kind, id_, _, _, affects in new:
            if (kind, id_) in self._linking:
                self._linking[kind, id_][key] = affects

    def forget(self, key: Key) -> None:
        self._known.pop(key, None)

    def forget_all(self) -> None:
        self._known.clear()
        self._linking.clear()
        self._rosters.clear()

    async def _read(self, keys: Iterable[Key]) -> list[Key]:
        """Return those that were not cached."""
        if missing := [key for key in keys if key not in self._known]:
            rows = await self.db.execute_fetchall(_BY_KEYS, (json.dumps(missing), self.campaign))
            self._known |= dict.fromkeys(missing)
            self._known |= {
                (kind, id_): (id_, revision, body) for kind, id_, revision, body in rows
            }
        return missing

    async def _read_links(self, targets: Iterable[Key]) -> None:
        if missing := [target for target in targets if target not in self._linking]:
            self._linking |= await links.to(self.db, self.campaign, missing)

    async def _read_affecting(self, keys: Iterable[Key]) -> None:
        """Read what affects the sheets among the keys, and on the sheets among those in turn."""
        for _ in ("their own", "their lenders'"):
            sheets = [key for key in keys if key[0] == CHARACTER]
            await self._read_links(sheets)
            keys = await self._read(self._affecting(sheets))

    def _affecting(self, sheets: Iterable[Key]) -> list[Key]:
        linking = (self._linking[sheet] for sheet in sheets)
        return sorted({key for others in linking for key, affects in others.items() if affects})

    def _unlink(self, key: Key) -> None:
        for linking in self._linking.values():
            linking.pop(key, None)
