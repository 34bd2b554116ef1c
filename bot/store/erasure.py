"""Takes one person out of a guild's records."""

import json

from aiosqlite import Connection

from bot.store import campaigns, undo
from bot.store.documents import Documents
from rules.character import Character, PendingImport
from rules.entry import ERASED_USER


async def erase(db: Connection, user: int) -> None:
    """Their characters and words go. What happened at the table stays, as nobody's."""
    for campaign in await campaigns.every(db):
        documents = Documents(db, campaign.id)
        gms = tuple(gm for gm in campaign.gms if gm.id != user)
        if gms != campaign.gms:
            await documents.save(campaign.but(gms=gms))
        roster = {entry.id: entry.owner for entry in await documents.roster()}
        played = await db.execute_fetchall(
            "SELECT DISTINCT character FROM history WHERE campaign = ? AND actor = ?",
            (campaign.id, user),
        )
        # A character that they played and that has been deleted counts as theirs.
        own = [
            id_
            for id_ in {*roster, *(id_ for (id_,) in played)}
            if id_ and roster.get(id_, user) == user
        ]
        values = {
            "id": campaign.id,
            "user": user,
            "own": json.dumps(own),
            "sheet": Character.KIND,
            "draft": PendingImport.KIND,
            "erased": ERASED_USER,
        }
        before = db.total_changes
        for statement in _STATEMENTS:
            await db.execute_fetchall(statement, values)
        if db.total_changes > before or gms != campaign.gms:
            # The old state kept for undo would bring it all back.
            for statement in undo.forgetting("campaign = :id"):
                await db.execute_fetchall(statement, values)


_OWN = "(SELECT value FROM json_each(:own))"
_STATEMENTS = (
    f"""
    DELETE FROM documents WHERE campaign = :id AND (
        :user IN (id, json_extract(body, '$.user'))
        OR iif(kind IN (:sheet, :draft), id, json_extract(body, '$.character')) IN {_OWN}
    )""",
    """
    UPDATE documents SET body = replace(body, :user, :erased)
    WHERE campaign = :id AND instr(body, :user)""",
    f"""
    UPDATE history SET
        note = iif(actor = :user OR character IN {_OWN}, '', note),
        interaction = iif(actor = :user, NULL, interaction),
        actor = nullif(actor, :user),
        reader = nullif(reader, :user),
        result = replace(result, :user, :erased)
    WHERE campaign = :id
    AND (:user IN (actor, reader) OR character IN {_OWN} OR instr(result, :user))""",
)
