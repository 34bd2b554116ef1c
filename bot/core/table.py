"""One person's turn at one campaign, inside one transaction."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from discord import Interaction

from bot.core import places
from bot.core.click import Click
from bot.core.errors import StaleError
from bot.core.exchange import Exchange
from bot.store import history, undo
from bot.store.documents import Documents
from bot.store.files import Connection
from bot.store.history import Audience, Circumstances, Origin, Viewer
from rules import character as characters
from rules import names
from rules.campaign import Campaign, Clock
from rules.character import Character, Listed, Seat
from rules.dice import Dice
from rules.errors import RuleError
from rules.game import Game
from rules.house_rules import HouseRules
from rules.model import Document, Frozen, Result

S = TypeVar("S", bound=Frozen)
R = TypeVar("R", bound=HouseRules)
D = TypeVar("D", bound=Document)


class NoCharacterError(RuleError):
    """The caller named no character and has no current one."""


class Table(Generic[S, R]):
    def __init__(
        self,
        interaction: Interaction,
        db: Connection,
        campaign: Campaign,
        game: Game[S, R],
        dice: Dice,
        documents: Documents,
    ) -> None:
        self.db = db
        self.campaign = campaign
        self.game = game
        self.documents = documents
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.is_gm = places.is_gm(interaction.user, campaign)
        self.last_entry: int | None = None
        self._interaction = interaction
        self._dice = dice
        self._threw_dice = False
        self._action: int | None = 0

    @cached_property
    def house_rules(self) -> R:
        return self.game.house_rules.model_validate(self.campaign.house_rules)

    @property
    def clock(self) -> Clock:
        """The time in this channel. Its chapter and scene together name the scene."""
        clock = self.campaign.clock
        return (
            clock.seen_from(places.lineage_here(self._interaction)) if clock.own_scenes else clock
        )

    @property
    def viewer(self) -> Viewer:
        gates = () if self.is_gm else places.visible_gates(self._interaction)
        return Viewer(self.user, self.is_gm, gates)

    @property
    def gm_users(self) -> list[int]:
        return [gm.id for gm in self.campaign.gms if not gm.is_role]

    def dice(self, sides: int) -> int:
        self._threw_dice = True
        return self._dice(sides)

    def require_gm(self, deed: str = "do that") -> None:
        if not self.is_gm:
            raise RuleError(f"Only a GM of {self.campaign.name} can {deed}.")

    def may_act_for(self, character: Character[Any] | Listed) -> bool:
        return self.is_gm or character.owner == self.user

    async def roster(self) -> list[Listed]:
        """The characters that the caller may know of."""
        everyone = await self.documents.roster()
        return [entry for entry in everyone if self.is_gm or entry.owner is not None]

    async def character(self, typed: str | None = None) -> Character[S]:
        """The named character, or the caller's current one, if they may act for it."""
        if typed is not None:
            return await self.character_by_id(characters.find(typed, await self.roster()).id)
        if seat := await self.documents.get(Seat, self.user):
            seated = await self.documents.get(self.game.character, seat.character)
            if seated and self.may_act_for(seated):
                return seated
        return await self.character_by_id(await self._only_character())

    async def character_by_id(self, id_: int) -> Character[S]:
        character = await self.documents.get(self.game.character, id_)
        if character is None or (character.hidden and not self.is_gm):
            raise RuleError("That character is no longer in this campaign.")
        if not self.may_act_for(character):
            raise RuleError(f"{character.name} is not yours. Only their player or the GM can.")
        return character

    async def clicked(self, model: type[D], click: Click) -> D:
        """The document behind a control, unless it has changed since the card was drawn."""
        document = await self.documents.get(model, click.id)
        if document is None or document.revision != click.revision:
            raise StaleError
        return document

    async def clicked_character(self, click: Click) -> Character[S]:
        character = await self.character_by_id(click.id)
        if character.revision != click.revision:
            raise StaleError
        return character

    async def save(self, document: D) -> D:
        stored = await self.documents.save(document)
        if isinstance(stored, Campaign):
            self.campaign = stored
        return stored

    def keep_private(self) -> None:
        """Make the replies private, but for cards that say otherwise."""
        Exchange.of(self._interaction).private = True

    async def record(
        self,
        result: Result,
        *changed: Document,
        about: Character[Any] | None = None,
        audience: Audience | None = None,
    ) -> None:
        """Save the documents, and add the result to the history.

        Unless an audience is given, what is about a hidden character is for the GMs alone.
        A private entry makes the replies private too.
        """
        for document in changed:
            await self.save(document)
        audience = audience or Audience(private=bool(about and about.hidden))
        if audience.private:
            self.keep_private()
        interaction, clock = self._interaction, self.clock
        at = int(interaction.created_at.timestamp())
        origin = Origin(interaction.id, at, self.user, self.channel, places.gate(interaction))
        circumstances = Circumstances(
            about.id if about else None,
            clock.chapter,
            clock.scene,
            self._threw_dice,
            self.documents.sheets_read,
        )
        self.last_entry = await history.append(
            self.db, self.campaign.id, result, origin, audience, circumstances, self._action
        )
        if self._action == 0:
            self._action = self.last_entry

    def beyond_undo(self) -> None:
        """Call this before recording what /undo should pass over."""
        self._action = None

    async def finish(self) -> None:
        if self._action and self.documents.changed:
            await undo.keep(self.db, self.campaign.id, self._action, self.documents.old_bodies)

    async def _only_character(self) -> int:
        command = self.game.sheet_command
        own = [entry for entry in await self.roster() if entry.owner == self.user]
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
