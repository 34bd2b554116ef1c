"""/undo, and Undo in a card's Apps menu."""

from discord import Message
from discord.ext.commands import Cog

from bot.cogs.undo import cards, plan, preview
from bot.cogs.undo.plan import UndoPlan
from bot.core import boards, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.cards.footers import entry_in
from bot.core.click import Click, StaleError
from bot.core.help import Usage
from bot.core.options import EntryNumber
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.store import undo
from bot.store.settling import Settling
from rules import values
from rules.character import Character
from rules.entry import Undone
from rules.errors import RuleError
from rules.model import Document
from rules.secrecy import Audience
from rules.undo.merge import changes_more_than_counts


class UndoCommands(Cog):
    @ANY_GAME.command(write=False, private=True)
    async def undo(self, table: AnyTable, entry: EntryNumber | None = None) -> Answer:
        """Take back an action: any for a GM, or your own if it rolled no dice

        Args:
            entry: The number at the bottom of its card (default: the latest action)
        """
        if entry:
            return await _ask_about(table, values.entry_number(entry))
        planned = await plan.make(table, await plan.latest(table))
        return cards.question(planned, await preview.changes(table, planned), signature=None)

    @ANY_GAME.message_command("Undo", write=False, private=True)
    async def undo_card(self, table: AnyTable, message: Message) -> Answer:
        is_ours = message.author == table.interaction.client.user
        footers = (embed.footer.text or "" for embed in message.embeds if is_ours)
        if not (entry := entry_in(next(footers, ""), table.campaign)):
            raise RuleError(
                "That message is not the card of something that happened in this campaign. "
                "Such a card has a number at the bottom, as does each line of /history show."
            )
        return await _ask_about(table, entry)

    @ANY_GAME.control(cards.ASK_ALL, write=False)
    async def ask_all(self, table: AnyTable, click: Click) -> Answer:
        return InPlace(await _ask_about(table, click.id, all_since=True))

    @ANY_GAME.control(cards.CONFIRM)
    async def confirm(self, table: AnyTable, click: Click, signature: int = 0) -> Answer:
        return await _undo(table, click, signature, all_since=False)

    @ANY_GAME.control(cards.CONFIRM_ALL)
    async def confirm_all(self, table: AnyTable, click: Click, signature: int) -> Answer:
        return await _undo(table, click, signature, all_since=True)


async def _undo(table: AnyTable, click: Click, signature: int, *, all_since: bool) -> Answer:
    if signature:
        action = await undo.of_entry(table.db, table.campaign.id, click.id)
    else:
        action = await plan.latest(table)
    if action != click.id:
        raise StaleError
    planned = await plan.make(table, action, all_since=all_since)
    if signature not in {0, planned.signature}:
        raise StaleError
    restored = await _restore(table, planned)
    public = [entry for entry in planned.entries if not entry.private]
    result = Undone(
        numbers=tuple(entry.number for entry in public or planned.entries),
        summaries=tuple(entry.summary for entry in public if entry.visible_in == table.visible_in),
        audience=Audience(not public, table.user),
    )
    table.beyond_undo()
    card = await table.record(result)
    reopened = await waiting.reopened(table, restored)
    # What was out of this channel's sight stays so.
    shown = (one if result.summaries else one.but(private=True) for one in reopened)
    if any(document.BY_CHANNEL for document in restored):
        boards.refresh(table.interaction, [table.channel])
    return InPlace(card, *shown)


async def _ask_about(table: AnyTable, entry: int, *, all_since: bool = False) -> Card:
    planned = await plan.make(table, await plan.of_entry(table, entry), all_since=all_since)
    changes = await preview.changes(table, planned)
    return cards.question(planned, changes, signature=planned.signature)


async def _restore(table: AnyTable, planned: UndoPlan) -> list[Document]:
    """Carry out the plan. Return what has come back, but for sheets, which can be hundreds."""
    restored = []
    async for now, before in plan.reverts(table, planned):
        if isinstance(before, Character):
            saved = await table.save(before)
            if not changes_more_than_counts(now, saved):
                table.documents.mark_settled(saved)
        elif before:
            restored.append(await table.save(before))
        elif now:
            await table.documents.delete(now)
    for document in list(restored):
        if len(await table.documents.several_at(document.needs())) < len(document.needs()):
            await table.documents.delete(document)
            restored.remove(document)
    # The consequences of the actions that stand are in the documents already.
    await Settling(table.documents).run()
    await undo.rewrite(table.db, table.campaign.id, planned.old_bodies)
    for action in planned.actions:
        await undo.mark_undone(table.db, table.campaign.id, action.number, action.last_entry)
    return restored


USAGE = (
    Usage(
        "undo",
        ["/undo", "/undo entry:3"],
        words=(
            "oops, mistake, take back, revert, cancel, wrong, go back, retcon, delete the last "
            "roll, redo, refund, rollback, misclick, accident, reverse, wrong button, by "
            "mistake, take back damage, rewind, messed up, didn't mean to, last command, remove "
            "the last command, take it back, do over"
        ),
        tip=(
            "Igor shows what would change, and waits for **Confirm**. You can also right-click or "
            "long-press a card, and choose Apps, then Undo."
        ),
        who="The GM, for anything. A player, for their own action if it threw no dice.",
    ),
)


FEATURE = Feature(cogs=[UndoCommands], cards=[cards.undone], usage=USAGE)
