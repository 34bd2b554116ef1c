"""A campaign as plain JSON, which is how the steps of an upgrade see it."""

import json
import sqlite3
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.store import links
from bot.store.counters import THINGS
from bot.store.parsing import body_of
from migrations.step import Entry, Json, Step
from rules.campaign import Campaign
from rules.model import Document

_KEY = "campaign = ? AND kind = ? AND id = ?"


@dataclass(frozen=True)
class RawCampaign:
    db: sqlite3.Connection
    id: int
    rows_of: int
    """The number that its documents are filed under, which is not its id for a passing copy."""
    thing_ids: dict[Hashable, int] = field(default_factory=dict)

    @property
    def settings(self) -> Json:
        [(_, body)] = self.each(Campaign.KIND)
        return body

    def each(self, kind: str) -> Iterator[tuple[int, Json]]:
        for id_, text in self.texts(kind):
            body = json.loads(text)
            yield id_, body
            if body != json.loads(text):
                self._write(kind, id_, compact(body))

    def delete(self, kind: str, id_: int) -> None:
        self.db.execute(f"DELETE FROM documents WHERE {_KEY}", (self.rows_of, kind, id_))

    def thing_id(self, *identity: Hashable) -> int:
        if identity not in self.thing_ids:
            counter = self.id, THINGS
            self.db.execute(
                "INSERT INTO counters VALUES (?, ?, 1) "
                "ON CONFLICT (campaign, name) DO UPDATE SET value = value + 1",
                counter,
            )
            [(self.thing_ids[identity],)] = self.db.execute(
                "SELECT value FROM counters WHERE campaign = ? AND name = ?", counter
            )
        return self.thing_ids[identity]

    def entries(self, tag: str) -> Iterator[Entry]:
        for character, gate, note, result in self.db.execute(
            "SELECT character, gate, note, result FROM history "
            "WHERE campaign = ? AND tag = ? AND NOT undone ORDER BY number",
            (self.id, tag),
        ):
            yield Entry(character, gate, note, json.loads(result))

    def texts(self, kind: str) -> Iterator[tuple[int, str]]:
        """No query is left open, so the caller may write meanwhile."""
        query = "SELECT id FROM documents WHERE campaign = ? AND kind = ? ORDER BY id"
        for (id_,) in self.db.execute(query, (self.rows_of, kind)).fetchall():
            yield from self.db.execute(
                f"SELECT id, body FROM documents WHERE {_KEY}", (self.rows_of, kind, id_)
            ).fetchall()

    def store(self, document: Document) -> None:
        """One that has had its steps, as today's model writes it, and with its links."""
        self._write(*document.key, body_of(document))
        self.db.executemany(links.INSERT, links.of(self.rows_of, document))

    def kinds(self) -> list[str]:
        query = "SELECT DISTINCT kind FROM documents WHERE campaign = ?"
        return [kind for (kind,) in self.db.execute(query, (self.rows_of,))]

    def take(self, steps: Sequence[Step]) -> None:
        for step in self._own(steps):
            if step.documents:
                step.documents(self)
            for kind, change in step.each.items():
                for _, body in self.each(kind):
                    change(body)

    def take_in_undo(self, steps: Sequence[Step]) -> None:
        """Make the changes that need only a document itself in the state kept for undo."""
        keys = "SELECT campaign, kind, id, action FROM undo WHERE campaign = ? AND kind = ?"
        at = f"WHERE {_KEY} AND action = ? AND body IS NOT NULL"
        for kind, change in (pair for step in self._own(steps) for pair in step.each.items()):
            for key in self.db.execute(keys, (self.id, kind)).fetchall():
                for (text,) in self.db.execute(f"SELECT body FROM undo {at}", key).fetchall():
                    change(body := json.loads(text))
                    if body != json.loads(text):
                        self.db.execute(f"UPDATE undo SET body = ? {at}", (compact(body), *key))

    def _own(self, steps: Sequence[Step]) -> list[Step]:
        return [step for step in steps if step.game in {None, self.settings["system"]}]

    def _write(self, kind: str, id_: int, text: str) -> None:
        self.db.execute(
            f"UPDATE documents SET body = ? WHERE {_KEY}", (text, self.rows_of, kind, id_)
        )


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
