"""Runs the steps in `migrations` over a guild's file, a few rows at a time."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.store import errors, search, undo
from bot.store.parsing import load, load_campaign, load_result
from bot.store.raw import RawCampaign, compact
from migrations.step import Rewrite, Step
from rules import story
from rules.catalogue import Catalogue

MISSHAPEN = ValueError, TypeError, LookupError, AttributeError
"""What a step raises on JSON that its version never wrote."""
BATCH = 200


def upgrade(db: sqlite3.Connection, catalogue: Catalogue, steps: Sequence[Step]) -> None:
    """Every campaign in a guild's file, inside the caller's transaction, with foreign keys off."""
    _rewrite_history(db, rewrites(steps))
    _weigh_history(db, catalogue)
    search.rebuild(db)
    db.execute("DELETE FROM links")
    for (id_,) in db.execute("SELECT id FROM campaigns").fetchall():
        campaign = RawCampaign(db, id_, id_)
        if any(step.documents for step in steps):
            with _keeping_undo(campaign, catalogue, steps):
                _upgrade_documents(campaign, catalogue, steps)
        else:
            _upgrade_documents(campaign, catalogue, steps)
            with _or_damaged(f"campaign {id_}"):
                campaign.take_in_undo(steps)


def rewrites(steps: Sequence[Step]) -> dict[str, list[Rewrite]]:
    """By tag, in the order of the chain."""
    by_tag: dict[str, list[Rewrite]] = {}
    for rewrite in (one for step in steps for one in step.results):
        for tag in rewrite.tags:
            by_tag.setdefault(tag, []).append(rewrite)
    return by_tag


def _rewrite_history(db: sqlite3.Connection, by_tag: dict[str, list[Rewrite]]) -> None:
    """One pass, in which SQLite skips the entries that need nothing."""
    wanted = [(tag, one.only_with) for tag, some in by_tag.items() for one in some]
    tests = " OR ".join("(tag = ? AND instr(result, ?))" for _ in wanted) or "false"
    query = f"SELECT rowid, tag, result FROM history WHERE rowid > ? AND ({tests}) ORDER BY 1"
    arguments, last = [part for pair in wanted for part in pair], 0
    while rows := db.execute(f"{query} LIMIT {BATCH}", (last, *arguments)).fetchall():
        for last, tag, text in rows:
            with _or_damaged("an entry of the history"):
                result = json.loads(text)
                for rewrite in by_tag[tag]:
                    rewrite.change(result)
            if (new := compact(result)) != text:
                db.execute("UPDATE history SET result = ? WHERE rowid = ?", (new, last))


def _weigh_history(db: sqlite3.Connection, catalogue: Catalogue) -> None:
    query = "SELECT rowid, tag, result, private AND reader IS NULL FROM history WHERE rowid > ?"
    last = 0
    while rows := db.execute(f"{query} ORDER BY 1 LIMIT {BATCH}", (last,)).fetchall():
        for last, tag, text, gms_only in rows:
            # One damaged entry must not keep a server from playing. `igor check` reports it.
            with suppress(errors.StorageError):
                if weight := story.weight(load_result(catalogue, tag, text), gms_only=gms_only):
                    db.execute("UPDATE history SET weight = ? WHERE rowid = ?", (weight, last))


def _upgrade_documents(campaign: RawCampaign, catalogue: Catalogue, steps: Sequence[Step]) -> None:
    """Takes the steps, then stores each document and its links as today's model of it would."""
    with _or_damaged(f"campaign {campaign.id}"):
        campaign.take(steps)
        settings = load_campaign(catalogue, campaign.id, 0, compact(campaign.settings))
        game = catalogue.games[settings.system]
        models = [catalogue.document_model(kind, game) for kind in campaign.kinds()]
    for model in models:
        for id_, text in campaign.texts(model.KIND):
            campaign.store(load(model, id_, 0, text))


@contextmanager
def _keeping_undo(
    campaign: RawCampaign, catalogue: Catalogue, steps: Sequence[Step]
) -> Iterator[None]:
    """Steps work on whole campaigns, so each action kept costs another upgrade. The last is kept.

    A copy of the campaign as it was before that action is upgraded too, and where the two then
    differ is the action's old state.
    """
    db, earlier = campaign.db, replace(campaign, rows_of=-campaign.id)
    [(action,)] = db.execute(
        "SELECT coalesce((SELECT action FROM history WHERE campaign = ? AND action AND NOT undone "
        "ORDER BY number DESC LIMIT 1), 0)",
        (campaign.id,),
    )
    values = {"id": campaign.id, "copy": earlier.rows_of, "action": action, "floor": undo.FLOOR}
    db.execute("DELETE FROM undo WHERE campaign = :id AND action != :action", values)
    db.execute(
        "INSERT INTO counters VALUES (:id, :floor, :action - 1) "
        "ON CONFLICT (campaign, name) DO UPDATE SET value = max(value, excluded.value)",
        values,
    )
    if not db.execute("SELECT 1 FROM undo WHERE campaign = :id", values).fetchone():
        yield
        return
    for statement in _COPY_EARLIER:
        db.execute(statement, values)
    yield
    _upgrade_documents(earlier, catalogue, steps)
    for statement in _KEEP_DIFFERENCES:
        db.execute(statement, values)


_COPY_EARLIER = (
    (
        "INSERT INTO documents SELECT :copy, kind, id, 0, body FROM documents WHERE campaign = :id "
        "AND (kind, id) NOT IN (SELECT kind, id FROM undo WHERE campaign = :id)"
    ),
    (
        "INSERT INTO documents SELECT :copy, kind, id, 0, body FROM undo "
        "WHERE campaign = :id AND body IS NOT NULL"
    ),
    "DELETE FROM undo WHERE campaign = :id",
)
_KEEP_DIFFERENCES = (
    (
        "INSERT INTO undo SELECT :id, :action, kind, id, max(iif(campaign = :copy, body, NULL)) "
        "FROM documents WHERE campaign IN (:id, :copy) GROUP BY kind, id "
        "HAVING count(*) = 1 OR min(body) != max(body)"
    ),
    "DELETE FROM links WHERE campaign = :copy",
    "DELETE FROM documents WHERE campaign = :copy",
)


@contextmanager
def _or_damaged(what: str) -> Iterator[None]:
    try:
        yield
    except MISSHAPEN:
        raise errors.damaged(f"Igor cannot upgrade {what}") from None
