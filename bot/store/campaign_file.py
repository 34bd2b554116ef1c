"""A whole campaign as one file, for moving it to another server or another Igor.

The file is JSON Lines, so that neither end holds a long history in memory: a header, a line for
each document and each entry, and last a checksum of all the lines before.
"""

import hashlib
import itertools
import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, Annotated, Any

from aiosqlite import Connection
from pydantic import Field, ValidationError

from bot.store import errors, links, offline, schema, undo
from bot.store.parsing import body_of, parse
from rules import limits
from rules.campaign import Campaign
from rules.catalogue import Catalogue
from rules.errors import RuleError
from rules.model import Frozen

FORMAT = "igor-campaign"
VERSION = 1

Id = Annotated[int, Field(ge=1, lt=2**62)]


class _Header(Frozen):
    format: str
    version: int
    campaign: Campaign
    counters: dict[str, Id]
    documents: int
    entries: int


class _Document(Frozen):
    kind: str
    id: Id
    body: dict[str, Any]


class _Entry(Frozen):
    number: Id
    at: Annotated[int, Field(ge=0, lt=2**33)]
    actor: Id | None
    channel: Id
    gate: Id | None
    """None if all the players could see the entry's channel."""
    private: bool
    reader: Id | None
    character: Id | None
    chapter: Id
    scene: Id
    threw_dice: bool
    undone: bool
    note: str
    tag: str
    result: dict[str, Any]


_COLUMNS = tuple(_Entry.model_fields)


def lines(
    catalogue: Catalogue, path: Path, campaign: int, home: int, open_gates: Collection[int]
) -> Iterator[bytes]:
    """`home` is the channel whose battle an import will bring first."""
    digest, size = hashlib.sha256(), 0
    with offline.snapshot(path) as db:
        for record in _records(db, catalogue, campaign, home, open_gates):
            line = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
            _check_size(line, size := size + len(line))
            digest.update(line)
            yield line
    line = json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n"
    _check_size(line, size + len(line))
    yield line


def stage(catalogue: Catalogue, file: IO[bytes], staging: Path) -> Campaign:
    """Check every line of a file, and write it to a scratch database for `install`."""
    records = _verified(file)
    try:
        header = _header(catalogue, next(records, None))
        with closing(sqlite3.connect(staging)) as db, db:
            db.executescript("PRAGMA synchronous = OFF;" + "".join(schema.MIGRATIONS))
            _fill(db, catalogue, header, records)
    except sqlite3.OperationalError as error:
        raise errors.explain(error) from error
    except (ValueError, LookupError, RecursionError, sqlite3.IntegrityError) as error:
        detail = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        raise damaged(str(detail)[:200]) from None
    return header.campaign


async def install(db: Connection, campaign: Campaign, gate: int) -> None:
    """Copy the attached scratch database into a new campaign. SQLite does it all in its thread."""
    columns = ", ".join(["topic", "summary", *(name for name in _COLUMNS if name != "gate")])
    for statement in (
        "INSERT OR IGNORE INTO main.counters SELECT :id, name, value FROM staged.counters",
        "INSERT INTO main.documents SELECT :id, kind, id, revision, body FROM staged.documents",
        "INSERT INTO main.links SELECT :id, target_kind, target, kind, id, bears FROM staged.links",
        (
            f"INSERT INTO main.history (campaign, gate, {columns}) "
            f"SELECT :id, coalesce(nullif(gate, 0), :gate), {columns} FROM staged.history"
        ),
        *undo.forgetting("campaign = :id"),
    ):
        await db.execute_fetchall(statement, {"id": campaign.id, "gate": gate})


def damaged(cause: str) -> RuleError:
    return RuleError(f"That campaign file is damaged or incomplete ({cause}). Export it again.")


def _check_counts(documents: int, entries: int) -> None:
    """An export keeps to every limit that an import does, so whatever is exported imports."""
    limits.CAMPAIGN_DOCUMENTS.check(documents)
    limits.CAMPAIGN_ENTRIES.check(entries)


def _check_size(line: bytes, so_far: int) -> None:
    limits.CAMPAIGN_LINE.check(len(line))
    limits.CAMPAIGN_UNPACKED.check(so_far)


def _records(
    db: sqlite3.Connection,
    catalogue: Catalogue,
    campaign: int,
    home: int,
    open_gates: Collection[int],
) -> Iterator[dict[str, Any]]:
    def select(query: str) -> sqlite3.Cursor:
        return db.execute(query, (campaign,))

    rows = select("SELECT kind, id, body FROM documents WHERE campaign = ? ORDER BY kind, id")
    documents = [(kind, id_, _stored_json(body)) for kind, id_, body in rows]
    counters = dict(select("SELECT name, value FROM counters WHERE campaign = ? ORDER BY name"))
    [(entries,)] = select("SELECT count(*) FROM history WHERE campaign = ?")
    _check_counts(len(documents) - 1, entries)
    yield {
        "format": FORMAT,
        "version": VERSION,
        "campaign": next(body for kind, _, body in documents if kind == Campaign.KIND),
        "counters": {k: v for k, v in counters.items() if k not in {"revision", undo.FLOOR}},
        "documents": len(documents) - 1,
        "entries": entries,
    }
    # Channels mean nothing elsewhere, so their documents are numbered instead, home first.
    kinds = catalogue.channel_kinds
    channels = sorted(
        {i for kind, i, _ in documents if kind in kinds}, key=lambda i: (i != home, i)
    )
    numbered = [
        {"kind": kind, "id": channels.index(id_) + 1 if kind in kinds else id_, "body": body}
        for kind, id_, body in documents
        if kind != Campaign.KIND
    ]
    yield from sorted(numbered, key=lambda document: (document["kind"], document["id"]))
    for row in select(f"SELECT {', '.join(_COLUMNS)} FROM history WHERE campaign = ? ORDER BY 1"):
        entry = dict(zip(_COLUMNS, row, strict=True))
        gate = None if entry["gate"] in open_gates else entry["gate"]
        yield entry | {"gate": gate, "result": _stored_json(entry["result"])}


def _stored_json(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise errors.damaged("it holds text that is not JSON") from None


def _verified(file: IO[bytes]) -> Iterator[Any]:
    """The records. The checksum is checked when they run out."""
    digest, size = hashlib.sha256(), 0
    while line := file.readline(limits.CAMPAIGN_LINE.most + 1):
        _check_size(line, size := size + len(line))
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except ValueError:
            if size > len(line):
                raise
            record = None
        if isinstance(record, dict) and "sha256" in record:
            if record["sha256"] != digest.hexdigest():
                raise damaged("it has been changed since it was exported")
            return
        digest.update(line.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n") + b"\n")
        yield record
    if size:
        raise damaged("its end is missing; if it came in parts, give them all")


def _header(catalogue: Catalogue, record: Any) -> _Header:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RuleError("That is not a campaign file. /campaign export makes one.")
    if isinstance(version := record.get("version"), int) and version > VERSION:
        raise RuleError("That file comes from a newer Igor. Ask whoever hosts this one to upgrade.")
    header = _Header.model_validate(record)
    _check_counts(header.documents, header.entries)
    catalogue.games[header.campaign.system].house_rules.model_validate(header.campaign.house_rules)
    return header


def _fill(
    db: sqlite3.Connection, catalogue: Catalogue, header: _Header, records: Iterator[Any]
) -> None:
    game = catalogue.games[header.campaign.system]
    db.executemany("INSERT INTO counters VALUES (0, ?, ?)", header.counters.items())
    for document in map(_Document.model_validate, itertools.islice(records, header.documents)):
        if document.kind == Campaign.KIND:
            raise damaged("it holds a second campaign")
        model = catalogue.document_model(document.kind, game)
        parsed = parse(model, document.id, 1, json.dumps(document.body))
        db.execute("INSERT INTO documents VALUES (0, ?, ?, 1, ?)", (*parsed.key, body_of(parsed)))
        db.executemany(links.INSERT, links.of(0, parsed))
    db.executemany(
        f"INSERT INTO history (campaign, topic, summary, {', '.join(_COLUMNS)}) "
        f"VALUES (0, ?, ?{', ?' * len(_COLUMNS)})",
        _entry_rows(catalogue, itertools.islice(records, header.entries)),
    )
    if next(records, None) is not None:
        raise damaged("it has more lines than it says")


def _entry_rows(catalogue: Catalogue, records: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    for entry in map(_Entry.model_validate, records):
        result = catalogue.results[entry.tag].model_validate(entry.result)
        stored = entry.but(gate=entry.gate or 0, result=result.model_dump_json(exclude={"note"}))
        yield result.TOPIC, result.for_players().summary(), *vars(stored).values()
