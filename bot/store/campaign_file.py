"""A whole campaign as one file, for moving it to another server or another Igor.

The file is JSON Lines, so that neither end holds a long history in memory: a header, a line for
each document and each entry, and last a checksum of all the lines before.
"""

import hashlib
import itertools
import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import IO, Annotated, Any

from aiosqlite import Connection
from pydantic import Field, ValidationError

import migrations
from bot.store import errors, offline, schema, search, undo, upgrading
from bot.store.counters import THINGS
from bot.store.parsing import parse
from bot.store.raw import RawCampaign, compact
from migrations.step import Rewrite
from rules import internal, limits, story
from rules.campaign import Campaign
from rules.catalogue import Catalogue
from rules.errors import RuleError
from rules.model import Frozen

FORMAT = "igor-campaign"
VERSION = migrations.LATEST

Id = Annotated[int, Field(ge=1, lt=2**62)]


class _Header(Frozen):
    format: str
    version: Id
    campaign: dict[str, Any]
    counters: dict[str, Id]
    documents: int
    entries: int


class _Document(Frozen):
    kind: str
    id: Id
    body: dict[str, Any]


class _Entry(Frozen):
    number: Annotated[int, Field(ge=1, lt=search.NUMBERS // 2)]
    at: Annotated[int, Field(ge=0, lt=2**33)]
    actor: Id | None
    channel: Id
    gate: Id | None
    """None if all the players could see the entry's channel."""
    private: bool
    reader: Id | None
    character: Id | None
    others: Annotated[str, Field(pattern=r"^(,(\d+,)+)?$")] = ""
    by_gm: bool = False
    chapter: Id
    scene: Id
    threw_dice: bool
    undone: bool
    note: str
    tag: str
    result: dict[str, Any]


_COLUMNS = tuple(_Entry.model_fields)
_DERIVED = "topic", "summary", "weight"


def lines(
    catalogue: Catalogue, path: Path, campaign: int, home: int, open_channels: Collection[int]
) -> Iterator[bytes]:
    """`home` is the channel whose battle an import will bring first."""
    digest, size = hashlib.sha256(), 0
    with offline.snapshot(path) as db:
        for record in _records(db, catalogue, campaign, home, open_channels):
            line = compact(record).encode() + b"\n"
            _check_size(line, size := size + len(line))
            digest.update(line)
            yield line
    line = json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n"
    _check_size(line, size + len(line))
    yield line


def stage(catalogue: Catalogue, file: IO[bytes], staging: Path) -> Campaign:
    """Check every line of a file, and write it, up to date, to a scratch database for `install`."""
    records = _verified(file)
    try:
        header = _header(next(records, None))
        with closing(sqlite3.connect(staging)) as db, db:
            db.executescript("PRAGMA synchronous = OFF")
            schema.lay_out(db)
            return _fill(db, catalogue, header, records)
    except sqlite3.OperationalError as error:
        raise errors.explain(error) from error
    except (*upgrading.MISSHAPEN, RecursionError, sqlite3.IntegrityError) as error:
        detail = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        raise damaged(str(detail)[:200]) from None


async def install(db: Connection, campaign: Campaign, visible_in: int) -> None:
    """Copy the attached scratch database into a new campaign. SQLite does it all in its thread."""
    columns = ", ".join(name for name in (*_DERIVED, *_COLUMNS) if name != "gate")
    for statement in (
        "INSERT OR IGNORE INTO main.counters SELECT :id, name, value FROM staged.counters",
        "INSERT INTO main.documents SELECT :id, kind, id, revision, body FROM staged.documents",
        "INSERT INTO main.links SELECT :id, target_kind, target, kind, id, bears FROM staged.links",
        (
            f"INSERT INTO main.history (campaign, gate, {columns}) "
            f"SELECT :id, coalesce(nullif(gate, 0), :gate), {columns} FROM staged.history"
        ),
        search.COPY_STAGED,
        *undo.forgetting("campaign = :id"),
    ):
        await db.execute_fetchall(statement, {"id": campaign.id, "gate": visible_in})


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
    open_channels: Collection[int],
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
        gate = None if entry["gate"] in open_channels else entry["gate"]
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


def _header(record: Any) -> _Header:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RuleError("That is not a campaign file. /campaign export makes one.")
    if isinstance(version := record.get("version"), int) and version > VERSION:
        raise RuleError("That file comes from a newer Igor. Ask whoever hosts this one to upgrade.")
    header = _Header.model_validate(record)
    _check_counts(header.documents, header.entries)
    return header


def _fill(
    db: sqlite3.Connection, catalogue: Catalogue, header: _Header, records: Iterator[Any]
) -> Campaign:
    steps, staged = migrations.steps_after(header.version), RawCampaign(db, 0, 0)
    db.executemany("INSERT INTO counters VALUES (0, ?, ?)", header.counters.items())
    db.executemany(
        "INSERT INTO documents VALUES (0, ?, ?, 1, ?)",
        _document_rows(header, itertools.islice(records, header.documents)),
    )
    entries, columns = itertools.islice(records, header.entries), (*_DERIVED, *_COLUMNS)
    db.executemany(
        f"INSERT INTO history (campaign, {', '.join(columns)}) VALUES (0{', ?' * len(columns)})",
        _entry_rows(catalogue, upgrading.rewrites(steps), entries),
    )
    if next(records, None) is not None:
        raise damaged("it has more lines than it says")
    search.rebuild(db)
    staged.take(steps)
    return _validated(staged, catalogue)


def _validated(staged: RawCampaign, catalogue: Catalogue) -> Campaign:
    campaign, highest = Campaign.model_validate(staged.settings), 0
    staged.delete(Campaign.KIND, 0)
    game = catalogue.games[campaign.system]
    game.house_rules.model_validate(campaign.house_rules)
    for kind in staged.kinds():
        for id_, text in staged.texts(kind):
            document = parse(catalogue.document_model(kind, game), id_, 1, text)
            staged.store(document)
            highest = max([highest, *internal.thing_ids(document)])
    if highest >= 2**62:
        raise damaged("an id is too large")
    # A counter that was too low would give a new thing the id of an old one.
    if highest:
        staged.db.execute(
            "INSERT INTO counters VALUES (0, ?, ?) "
            "ON CONFLICT (campaign, name) DO UPDATE SET value = max(value, excluded.value)",
            (THINGS, highest),
        )
    return campaign


def _document_rows(header: _Header, records: Iterable[Any]) -> Iterator[tuple[str, int, str]]:
    yield Campaign.KIND, 0, json.dumps(header.campaign)
    for document in map(_Document.model_validate, records):
        if document.kind == Campaign.KIND:
            raise damaged("it holds a second campaign")
        yield document.kind, document.id, json.dumps(document.body)


def _entry_rows(
    catalogue: Catalogue, rewrites: Mapping[str, list[Rewrite]], records: Iterable[Any]
) -> Iterator[tuple[Any, ...]]:
    for entry in map(_Entry.model_validate, records):
        for rewrite in rewrites.get(entry.tag, ()):
            rewrite.change(entry.result)
        result = catalogue.results[entry.tag].model_validate(entry.result)
        stored = entry.but(gate=entry.gate or 0, result=result.model_dump_json(exclude={"note"}))
        weight = story.weight(result, gms_only=entry.private and not entry.reader)
        yield result.TOPIC, result.for_players().summary(), weight, *vars(stored).values()
