"""One person's turn at one campaign, inside one transaction."""

import weakref
from collections.abc import Iterable, Sequence
from typing import Any

from discord import Interaction

from bot.core import places
from bot.core.caller import C, Caller, D, R
from bot.core.cards import digest, notices
from bot.core.cards.card import Card, Ping, Saved
from bot.core.cards.footers import footer
from bot.core.exchange import is_from_private_card
from bot.core.plugin import Plugins
from bot.core.reply_privacy import ReplyPrivacy
from bot.store import history, undo
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.history import Origin
from bot.store.parsing import house_rules_of
from bot.store.settling import Settling
from rules.campaign import Campaign
from rules.character import Character
from rules.clock import Clock
from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.entry import Entry
from rules.errors import RuleError
from rules.house_rules import HouseRules
from rules.model import Document, DocumentChange, Result
from rules.secrecy import Audience


class Table(Caller[C, R]):
    def __init__(
        self,
        interaction: Interaction,
        db: Connection,
        campaign: Campaign,
        plugins: Plugins,
        dice: Dice,
        documents: Documents,
    ) -> None:
        self.plugin = plugins.games[campaign.system]
        super().__init__(interaction, campaign, self.plugin.game, documents)
        self.db = db
        self.plugins = plugins
        self.last_entry: int | None = None
        self._dice = dice
        self._threw_dice = False
        self._action: int | None = 0
        self._notified = {self.user}
        self.informed: set[int] = set()
        """The characters whose players this action has told something."""
        self.private_audiences: list[Audience] = []
        """Those of the private results that this action has recorded."""
        self.consequence_cards: dict[int, Card] = {}
        """The cards of its consequences, by their entries."""
        # With a cycle, all that the action has read would stay in memory until a full collection.
        self.privacy = ReplyPrivacy(weakref.proxy(self), plugins)

    @property
    def house_rules(self) -> R:
        return house_rules_of(self.game, self.campaign)

    @property
    def clock(self) -> Clock:
        """The time in this channel. Its chapter and scene together name the scene."""
        return self.campaign.clock.seen_from(self.documents.lineage)

    def dice(self, sides: int) -> int:
        self._threw_dice = True
        return self._dice(sides)

    async def save(self, document: D) -> D:
        stored = await self.documents.save(document)
        if isinstance(stored, Campaign):
            self.campaign = stored
        return stored

    @property
    def from_private_card(self) -> bool:
        return is_from_private_card(self.interaction)

    async def record(self, result: Result, *changed: Document | None) -> Card:
        """Save the documents, add the result to the history, and return its card."""
        return await self._record(Record(result, *changed))

    async def _record(self, record: Record) -> Card:
        record = self.privacy.as_asked(record)
        self.privacy.follow(record)
        return await self._store(record)

    async def record_consequence(self, record: Record) -> None:
        """Store what has followed from the action. It has no say in the reply's privacy."""
        card = await self._store(record)
        if self._is_shown(record):
            self.consequence_cards[self.last_entry or 0] = card

    def _is_shown(self, record: Record) -> bool:
        return self.may_see(record.result) and not record.quiet

    async def _store(self, record: Record) -> Card:
        saved = Saved([await self.save(document) for document in record.changed])
        result = record.result
        audience, interaction, clock = result.audience, self.interaction, self.clock
        if audience.private:
            self.private_audiences.append(audience)
        if audience.reader or not audience.private:
            self.informed.update(
                audience.characters[:1] if audience.private else audience.characters
            )
        origin = Origin(
            interaction=interaction.id,
            at=self.now,
            actor=self.user,
            channel=self.channel,
            visible_in=self.visible_in,
            by_gm=self.is_gm,
            chapter=clock.chapter,
            scene=clock.scene,
            threw_dice=self._threw_dice,
        )
        self.last_entry = await history.append(
            self.db, self.documents, result, origin, self._action
        )
        if self._action == 0:
            self._action = self.last_entry
        card = self.plugins.with_next_steps(result, self.card(result), saved)
        return card.but(footer=self.footer)

    async def apply(self, updates: Iterable[Update]) -> list[Card]:
        """Carry out what a rule has decided, and return the cards that the caller may see."""
        shown = []
        for update in updates:
            match update:
                case Record():
                    card = await self._record(update)
                    if self._is_shown(update):
                        shown.append(card)
                case Delete():
                    await self.documents.delete(update.document)
                case Document():
                    await self.save(update)
        return shown

    async def entry(self, number: int) -> Entry | None:
        """Return that entry of the history, if the caller may see it."""
        return await history.entry(self.db, self.campaign.id, self.viewer, number)

    async def require_entry(self, number: int) -> Entry:
        if entry := await self.entry(number):
            return entry
        raise RuleError(f"There is no entry #{number} that you can see.")

    def may_see(self, result: Result) -> bool:
        return result.audience.includes(self.user, is_gm=self.is_gm)

    def card(self, result: Result) -> Card:
        """The result as its whole audience may see it, in the open or in private."""
        audience = result.audience
        if audience.private:
            return self.own_card(result)
        card = self.plugins.card_for(result.for_players()).but(private=False)
        if audience.notify is None:
            return card
        untold = [user for user in audience.notified if user not in self._notified]
        if not untold or self.user in audience.notified:
            return card
        self._notified.update(untold)
        return card.but(ping=Ping(untold, ""))

    def ping(self, players: Sequence[int], words: str) -> Ping | None:
        """A ping for a character's players, unless one of them is the caller."""
        return Ping(players, words) if players and self.user not in players else None

    def ping_gms(self, words: str) -> Ping:
        users = [gm.id for gm in self.campaign.gms if not gm.is_role]
        roles = [gm.id for gm in self.campaign.gms if gm.is_role]
        reached = [role for role in roles if places.can_mention(self.interaction.guild, role)]
        return Ping(users, words, reached, misses_gms=bool(roles) and not reached)

    def own_card(self, result: Result) -> Card:
        """All that the caller may know of the result, for them alone."""
        if not self.may_see(result):
            return notices.DONE_IN_SECRET
        return self.privacy.own_card(result)

    @property
    def footer(self) -> str:
        return self.footer_in(self.channel)

    def footer_in(self, channel: int) -> str:
        """It has only the titles that everyone in that channel may know."""
        clock, in_sight = self.clock, {0, self.visibility_of(channel)}
        known = (one for one in self.campaign.titles if one.visible_in in in_sight)
        titles = {(one.chapter, one.scene): one.text for one in known}
        return footer(self.campaign.name, titles, clock.chapter, clock.scene, self.last_entry)

    def beyond_undo(self) -> None:
        """Call this before recording what /undo should pass over."""
        self._action = None

    async def settle(self) -> None:
        """Carry out what follows the changes so far. The commit does this by itself."""
        await _Consequences(self).run()

    async def finish(self) -> list[Card]:
        """Run the consequences, keep what undo needs, and return the consequences' cards."""
        if not self.documents.changed:
            return []
        await self.settle()
        if self._action:
            await undo.keep(self.db, self.campaign.id, self._action, self.documents.old_bodies)
        return digest.gathered(self.consequence_cards)


AnyTable = Table[Character[Any], HouseRules]
"""A table of whichever game. Only a sheet's own fields are unknown to it."""


class _Consequences(Settling):
    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.documents)
        self._table = table

    def consequences(self, change: DocumentChange[Any]) -> Iterable[Update]:
        table = self._table
        return table.game.consequences(change, table.clock, table.house_rules, table.dice)

    def has_informed(self, document: Document) -> bool:
        return document.id in self._table.informed

    async def record(self, record: Record) -> None:
        await self._table.record_consequence(record)
