"""One person's turn at one campaign, inside one transaction."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from discord import Interaction, InteractionType

from bot.core import places
from bot.core.cards import digest, notices
from bot.core.cards.card import Card, Ping, Saved
from bot.core.click import Click, StaleError
from bot.core.exchange import Exchange
from bot.core.plugin import Plugins
from bot.store import history, undo
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.history import Circumstances, Origin, Viewer
from bot.store.settling import Settling
from rules import character as characters
from rules import names
from rules.campaign import Campaign, Clock
from rules.character import Character, Listed, Seat
from rules.consequences import Effect, Gone, Told, Wake
from rules.dice import Dice
from rules.errors import RuleError
from rules.game import Editor, Game
from rules.house_rules import HouseRules
from rules.model import Document, Result

C = TypeVar("C", bound=Character[Any])
R = TypeVar("R", bound=HouseRules)
D = TypeVar("D", bound=Document)


class NoCharacterError(RuleError):
    """The caller named no character and has no current one."""


class Table(Generic[C, R]):
    def __init__(
        self,
        interaction: Interaction,
        db: Connection,
        campaign: Campaign,
        plugins: Plugins,
        dice: Dice,
        documents: Documents,
    ) -> None:
        self.db = db
        self.campaign = campaign
        self.plugins = plugins
        self.plugin = plugins.games[campaign.system]
        self.game: Game[C, R] = self.plugin.game
        self.documents = documents
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.is_gm = places.is_gm(interaction.user, campaign)
        self.last_entry: int | None = None
        self.interaction = interaction
        self._dice = dice
        self._threw_dice = False
        self._action: int | None = 0
        self._notified = {self.user}
        self.told: set[int] = set()
        """The characters whose players this action has told something."""
        self.followed: dict[int, Card] = {}
        """The cards of its consequences, by their entries."""

    @cached_property
    def house_rules(self) -> R:
        return self.game.house_rules.model_validate(self.campaign.house_rules)

    @property
    def clock(self) -> Clock:
        """The time in this channel. Its chapter and scene together name the scene."""
        return self.campaign.clock.seen_from(places.lineage_here(self.interaction))

    @property
    def viewer(self) -> Viewer:
        gates = () if self.is_gm else places.visible_gates(self.interaction)
        return Viewer(self.user, self.is_gm, gates)

    @property
    def gate(self) -> int:
        return places.gate(self.interaction)

    def gate_of(self, channel: int) -> int:
        return places.gate_of(self.interaction, channel)

    @property
    def open_gates(self) -> set[int]:
        return places.open_gates(self.interaction)

    def dice(self, sides: int) -> int:
        self._threw_dice = True
        return self._dice(sides)

    def require_gm(self, deed: str = "do that") -> None:
        if not self.is_gm:
            raise self.campaign.gm_only(deed)

    def may_act_for(self, character: Character[Any] | Listed) -> bool:
        return self.is_gm or self.user in character.players

    def require_owner(self, character: Character[Any], deed: str) -> None:
        if not self.is_gm and character.owner != self.user:
            raise RuleError(
                f"{character.name} is only shared with you. Their own player or the GM can {deed}."
            )

    async def roster(self) -> list[Listed]:
        """The characters that the caller may know of."""
        everyone = await self.documents.roster()
        return [entry for entry in everyone if self.is_gm or entry.owner is not None]

    async def character(self, typed: str | None = None) -> C:
        """The named character, or the caller's current one, if they may act for it."""
        if typed is not None:
            return await self.character_by_id(characters.find(typed, await self.roster()).id)
        if seat := await self.documents.get(Seat, self.user):
            seated = await self.documents.get(self.game.character, seat.character)
            if seated and self.may_act_for(seated):
                return seated
        return await self.character_by_id(await self._only_character())

    async def actor(self, typed: str | None = None) -> C:
        """Like `character`, for something that they are to do themselves."""
        character = await self.character(typed)
        character.require_active()
        return character

    async def character_by_id(self, id_: int) -> C:
        character = await self.anyone_by_id(id_)
        if not self.may_act_for(character):
            raise RuleError(f"{character.name} is not yours. Ask their player or the GM.")
        return character

    async def anyone(self, typed: str) -> C:
        """A character that the caller knows of, but need not play."""
        return await self.anyone_by_id(characters.find(typed, await self.roster()).id)

    async def anyone_by_id(self, id_: int) -> C:
        character = await self.documents.get(self.game.character, id_)
        if character is None or (character.hidden and not self.is_gm):
            raise RuleError("That character is no longer in this campaign.")
        return character

    async def editor(self) -> Editor:
        return Editor(self.campaign, self.is_gm, await self.roster())

    async def clicked(self, model: type[D], click: Click) -> D:
        """The document behind a control, unless it has changed since the card was drawn."""
        document = await self.documents.get(model, click.id)
        if document is None or document.revision != click.revision:
            raise StaleError
        return document

    async def clicked_character(self, click: Click) -> C:
        character = await self.character_by_id(click.id)
        if character.revision != click.revision:
            raise StaleError
        return character

    async def save(self, document: D) -> D:
        stored = await self.documents.save(document)
        if isinstance(stored, Campaign):
            self.campaign = stored
            vars(self).pop("house_rules", None)
        return stored

    def keep_private(self) -> None:
        """Make the replies private, but for cards that say otherwise."""
        Exchange.of(self.interaction).private = True

    @property
    def typed_options(self) -> list[str]:
        """The texts given to the command being carried out, if it is one."""
        if self.interaction.type is not InteractionType.application_command:
            return []
        return [value for _, value in self.interaction.namespace if isinstance(value, str)]

    def hide_options(self) -> None:
        """Let a public answer come as a later message, behind which Discord shows no options."""
        Exchange.of(self.interaction).hides_options = True

    async def record(self, result: Result, *changed: Document | None) -> Card:
        """Save the documents, and add the result to the history. Gives its card."""
        saved = Saved([await self.save(document) for document in changed if document])
        audience, interaction, clock = result.audience, self.interaction, self.clock
        if audience.private and self.last_entry is None:
            self.keep_private()
        if audience.reader or not audience.private:
            self.told.update(audience.characters[:1] if audience.private else audience.characters)
        at, gate = int(interaction.created_at.timestamp()), places.gate(interaction)
        origin = Origin(interaction.id, at, self.user, self.channel, gate, self.is_gm)
        circumstances = Circumstances(
            clock.chapter, clock.scene, self._threw_dice, self.documents.take_reads()
        )
        self.last_entry = await history.append(
            self.db, self.documents.counters, result, origin, circumstances, self._action
        )
        if self._action == 0:
            self._action = self.last_entry
        card = self.plugins.with_next_steps(result, self.card(result), saved)
        return card.but(footer=self.footer)

    async def apply(self, effects: Iterable[Effect]) -> list[Card]:
        """Carry out what a rule has decided. Gives the cards that the caller may see."""
        shown = []
        for effect in effects:
            match effect:
                case Told(result=result):
                    card = await self.record(result, *effect.changed)
                    if self.may_see(result) and not effect.quiet:
                        shown.append(card)
                case Gone():
                    await self.documents.delete(effect.document)
                case Document():
                    await self.save(effect)
        return shown

    def may_see(self, result: Result) -> bool:
        return result.audience.includes(self.user, is_gm=self.is_gm)

    def card(self, result: Result) -> Card:
        """The result as its whole audience may see it, in the open or in private."""
        audience = result.audience
        if audience.private:
            return self.own_card(result)
        card = self.plugins.card_for(result.for_players()).but(private=False)
        untold = [user for user in audience.notified if user not in self._notified]
        if not untold or self.user in audience.notified:
            return card
        self._notified.update(untold)
        return card.but(ping=Ping(untold, ""))

    def call(self, players: Sequence[int], words: str) -> Ping | None:
        """A ping for a character's players, unless one of them is the caller."""
        return Ping(players, words) if players and self.user not in players else None

    def call_gms(self, words: str) -> Ping:
        users = [gm.id for gm in self.campaign.gms if not gm.is_role]
        roles = [gm.id for gm in self.campaign.gms if gm.is_role]
        reached = [role for role in roles if places.can_mention(self.interaction, role)]
        return Ping(users, words, reached, misses_gms=bool(roles) and not reached)

    def own_card(self, result: Result) -> Card:
        """All that the caller may know of the result, for them alone."""
        if not self.may_see(result):
            return notices.note("Done in secret", "The GM has the result.")
        seen = result if self.is_gm else result.for_players()
        return self.plugins.card_for(seen).but(private=True)

    def behind_the_screen(self, result: Result) -> Card | None:
        """For a GM, what the open card leaves out. Send it first.

        Discord shows everyone the options behind a public answer, but not behind a later message.
        """
        veiled = not result.audience.private and result.for_players() != result
        return self.own_card(result) if veiled and self.is_gm else None

    @property
    def footer(self) -> str:
        return footer(self.campaign.name, self.clock.chapter, self.clock.scene, self.last_entry)

    def beyond_undo(self) -> None:
        """Call this before recording what /undo should pass over."""
        self._action = None

    async def settle(self) -> None:
        """Carry out what follows the changes so far. The commit does this by itself."""
        await _Consequences(self).run()

    async def finish(self) -> list[Card]:
        """Gives the cards of all that has followed from the action."""
        await self.settle()
        if self._action and self.documents.changed:
            undo.keep(self.db, self.campaign.id, self._action, self.documents.old_bodies)
        return digest.gathered(self.followed)

    async def _only_character(self) -> int:
        command = self.game.sheet_command
        played = [entry for entry in await self.roster() if self.user in entry.players]
        own = [entry for entry in played if entry.owner == self.user] or played
        if len(own) == 1:
            return own[0].id
        choose = f"Say which character with the character option, or pick one with /{command} use."
        if own:
            raise RuleError(f"{choose} Yours: {names.listing((one.name for one in own), 'and')}.")
        if self.is_gm and await self.roster():
            raise NoCharacterError(choose)
        raise NoCharacterError(
            f"You have no character in {self.campaign.name}. "
            f"Make one with /{command} create or /{command} import."
        )


class _Consequences(Settling):
    def __init__(self, table: Table[Any, Any]) -> None:
        super().__init__(table.documents)
        self._table = table

    def consequences(self, wake: Wake[Any]) -> Iterable[Effect]:
        table = self._table
        return table.game.consequences(wake, table.clock, table.house_rules, table.dice)

    def has_told(self, document: Document) -> bool:
        return document.id in self._table.told

    async def tell(self, told: Told) -> None:
        for card in await self._table.apply([told]):
            self._table.followed[self._table.last_entry or 0] = card


def footer(campaign: str, chapter: int, scene: int, entry: int | None) -> str:
    return f"{campaign} · chapter {chapter}, scene {scene}" + (f" · #{entry}" if entry else "")


def entry_in(text: str, campaign: Campaign) -> int | None:
    """The entry that a card's footer names, if the card is of this campaign."""
    found = re.fullmatch(rf"{re.escape(campaign.name)} · chapter \d+, scene \d+ · #(\d+)", text)
    return int(found[1]) if found else None
