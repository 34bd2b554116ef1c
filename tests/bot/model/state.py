"""A campaign as it is stored, read as plain JSON so that no rule of Igor's vouches for itself."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass

LOWEST_CHANNEL = 2**22

_HISTORY = """
    SELECT tag || coalesce(' ' || json_extract(result, '$.title'), ''), character
    FROM history ORDER BY number
"""


@dataclass(frozen=True)
class State:
    documents: dict[str, dict[int, dict]]
    """By kind and id. The one channel's fight has id 1, as in a campaign file."""
    links: set[tuple]
    counters: dict[str, int]
    history: list[tuple[str, int | None]]
    """Each entry's tag with any title, and the character that it is first about."""
    undone: set[int]
    """The actions that have been undone, by their first entries."""

    @classmethod
    def read(cls, path):
        documents = defaultdict(dict)
        with closing(sqlite3.connect(path)) as db:
            for kind, id_, body in db.execute("SELECT kind, id, body FROM documents ORDER BY id"):
                id_ = id_ if kind in {"seat", "macros"} else _local(id_)  # noqa: PLW2901
                documents[kind][id_] = json.loads(body) | {"id": id_}
            links = db.execute("SELECT target_kind, target, kind, id, bears FROM links").fetchall()
            return cls(
                dict(documents),
                {(*target, kind, _local(id_), bears) for *target, kind, id_, bears in links},
                dict(db.execute("SELECT name, value FROM counters")),
                db.execute(_HISTORY).fetchall(),
                {action for (action,) in db.execute("SELECT action FROM history WHERE undone")},
            )

    def all(self, kind):
        return self.documents.get(kind, {})

    def at(self, key):
        kind, id_ = key
        return self.all(kind).get(id_)

    @property
    def entries(self):
        return len(self.history)

    @property
    def waiting(self):
        """The keys of the documents that wait for someone."""
        return {(kind, id_) for target, _, kind, id_, _ in self.links if target == "waiting"}

    @property
    def characters(self):
        return self.all("character")

    def played_by(self, user):
        listed = self.characters.items()
        return {id_ for id_, one in listed if user in (one["owner"], one["shared_with"])}

    def shelf(self, character, name):
        return self.characters[character]["sheet"].get(name, [])

    def things(self):
        """Whatever a sheet lists with an id: the character's id, the shelf, and the thing."""
        for id_, character in self.characters.items():
            for shelf, listed in character["sheet"].items():
                for thing in listed if isinstance(listed, list) else ():
                    if isinstance(thing, dict) and "id" in thing:
                        yield id_, shelf, thing

    def ids(self, what):
        """Those of a kind of document, or of the things on a shelf."""
        return {*self.all(what), *(one["id"] for _, shelf, one in self.things() if shelf == what)}

    def rows(self, *, hidden):
        """The names in the battle, by row."""
        return {one["id"]: one["name"] for one in self._rows() if one["hidden"] == hidden}

    def rows_of(self, character):
        return [one for one in self._rows() if one["character"] == character and not one["stats"]]

    def conditions_of(self, character):
        """Those of a row, such as surprise, wait for the battle's first turn."""
        begun = (one for one in self.all("battle").values() if one["turn"])
        rows = [row for battle in begun for row in battle["rows"] if row in self.rows_of(character)]
        return [one for of in (self.characters[character], *rows) for one in of["conditions"]]

    def true_names(self):
        """Those of the characters and foes whom players know by another."""
        npcs = (one for one in self.characters.values() if not one["owner"])
        aliased = {one["name"] for one in npcs if one["known_as"] not in {"", one["name"]}}
        return aliased | {one["true_name"] for one in self._rows() if one["true_name"]}

    def _rows(self):
        return values_at(self.all("battle"), "*.rows.*")

    def veiled(self, *, hidden):
        """The rows' names and the notes' words: what the GM can hide, and later show."""
        notes = (one for one in self.all("note").values() if one["secret"] == hidden)
        words = {("note", one["id"]): (one["title"], one["text"]) for one in notes}
        return self.rows(hidden=hidden) | words

    def outline(self):
        """What exists, whatever its figures."""
        things = [(id_, one["id"], one.get("orphan")) for id_, _, one in self.things()]
        return self.entries, things, {kind: len(found) for kind, found in self.documents.items()}


def values_at(value, path):
    """All that a `Reference`'s path leads to. A key that is not there is an error."""
    if value is None:
        return []
    if not path:
        return [value]
    key, _, rest = path.partition(".")
    if key == "@":
        return list(map(int, value))
    if key == "*":
        items = value.values() if isinstance(value, dict) else value
        return [found for item in items for found in values_at(item, rest)]
    return values_at(value[key], rest)


def _local(id_):
    return id_ if id_ < LOWEST_CHANNEL else 1
