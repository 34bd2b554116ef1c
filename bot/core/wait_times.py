"""Notes when each wait began, after any action that changes one, so that no command has to."""

from collections.abc import Iterable

from bot.core import places, waiting
from bot.core.table import AnyTable
from bot.core.waiting import Wait
from bot.store import waits
from bot.store.waits import WaitRow
from rules.model import Document, Key
from rules.pending import Pending


async def note(table: AnyTable, keys: Iterable[Key]) -> None:
    """Bring the rows of those documents up to date."""
    stored, wanted = await waits.of_campaign(table.db, table.campaign.id), set(keys)
    rows: dict[tuple[Key, int], WaitRow] = {}
    async for document in table.documents.each_at(sorted(wanted)):
        for wait in await waiting.of(table, document) if document.is_waiting else ():
            place = document.key, wait.part
            rows[place] = row_for(table, document, wait, stored.get(place))
    ended = (row for place, row in stored.items() if row.key in wanted and place not in rows)
    await waits.remove(table.db, ended)
    await waits.put(table.db, (row for place, row in rows.items() if row != stored.get(place)))


async def note_all(table: AnyTable) -> None:
    """For what came by an import or an upgrade, and so has no row."""
    await note(table, [document.key async for document in table.documents.waiting()])


def row_for(table: AnyTable, document: Document, wait: Wait, old: WaitRow | None) -> WaitRow:
    """Return the wait's row. Its times start afresh if it has moved on, or to someone new."""
    awaited = [one.id for one in wait.awaited_players]
    channel = old.channel if old and not document.BY_CHANNEL else _channel(table, document, wait)
    label, step = _open_label(table, document, wait, channel), wait.step or wait.what
    is_same = old and set(awaited) <= set(old.awaited) and bool(awaited) == bool(old.awaited)
    if old and is_same and old.step == step:
        return old._replace(awaited=awaited, channel=channel, open_label=label)

    now = table.now
    is_fight = document.BY_CHANNEL and not wait.audience.private
    holds_up_play = is_fight or (isinstance(document, Pending) and document.HOLDS_UP_PLAY)
    return WaitRow(
        *(table.campaign.id, *document.key, wait.part),
        step=step,
        awaited=awaited,
        channel=channel,
        open_label=label,
        since=now if old else began(document) or now,
        nudged_at=0,
        reminders_left=(2 if awaited else 1) if holds_up_play else 0,
        counted_from=now,
    )


def began(document: Document) -> int:
    """Return when it began to wait, if the document itself knows."""
    return document.since if isinstance(document, Pending) else 0


def _channel(table: AnyTable, document: Document, wait: Wait) -> int:
    if document.BY_CHANNEL:
        return document.id
    guild, began_in = table.interaction.guild, wait.visible_in or table.visible_in
    is_elsewhere = began_in != table.visible_in and guild and guild.get_channel_or_thread(began_in)
    return began_in if is_elsewhere else table.channel


def _open_label(table: AnyTable, document: Document, wait: Wait, channel: int) -> str:
    if wait.audience.private:
        return ""
    if document.BY_CHANNEL:
        # A GM is told even of a hidden foe's turn.
        return wait.what if wait.awaited_players else "the GM's move in the fight"
    is_here = wait.visible_in == table.visibility_of(channel)
    return wait.what if is_here or wait.visible_in in places.open_to_all(table.interaction) else ""
