"""Who has called, from where, and which characters they may know of and act for."""

from typing import Any, Generic, TypeVar

from discord import Interaction

from bot.core import places
from bot.core.click import Click, StaleError
from bot.store.documents import Documents
from bot.store.history import Viewer
from rules import character as characters
from rules import names, naming
from rules.campaign import Campaign
from rules.character import Character, Listed, Seat
from rules.errors import RuleError
from rules.game import Editor, Game
from rules.house_rules import HouseRules
from rules.model import Document
from rules.naming import Candidate

C = TypeVar("C", bound=Character[Any], covariant=True)  # noqa: PLC0105
R = TypeVar("R", bound=HouseRules, covariant=True)  # noqa: PLC0105
D = TypeVar("D", bound=Document)


class NoCharacterError(RuleError):
    """The caller named no character and has no current one."""


class Caller(Generic[C, R]):
    """The half of a `Table` that only reads."""

    def __init__(
        self, interaction: Interaction, campaign: Campaign, game: Game[C, R], documents: Documents
    ) -> None:
        self.interaction = interaction
        self.campaign = campaign
        self.game = game
        self.documents = documents
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.is_gm = places.is_gm(interaction.user, campaign)

    @property
    def now(self) -> int:
        """In Unix time."""
        return int(self.interaction.created_at.timestamp())

    @property
    def viewer(self) -> Viewer:
        channels = () if self.is_gm else places.visible_channels(self.interaction)
        return Viewer(self.user, self.is_gm, channels)

    @property
    def visible_in(self) -> int:
        return places.visible_in(self.interaction)

    def visibility_of(self, channel: int) -> int:
        return places.visibility_of(self.interaction, channel)

    @property
    def open_channels(self) -> set[int]:
        return places.open_channels(self.interaction)

    def require_gm(self, action: str = "do that") -> None:
        if not self.is_gm:
            raise self.campaign.gm_only(action)

    def may_act_for(self, character: Character[Any] | Listed) -> bool:
        return self.is_gm or self.user in character.players

    def require_owner(self, character: Character[Any], action: str) -> None:
        if not self.is_gm and character.owner != self.user:
            raise RuleError(
                f"{character.name} is only shared with you. "
                f"Their own player or the GM can {action}."
            )

    async def roster(self) -> list[Listed]:
        """The players' characters, and for a GM the NPCs too."""
        return await self.documents.roster(only_players=not self.is_gm)

    async def known(self) -> list[Listed]:
        """The roster and the introduced NPCs, by the names that the caller may know."""
        roster = await self.documents.roster()
        return roster if self.is_gm else characters.known_to_players(roster)

    async def candidates(self) -> list[Candidate[Listed]]:
        """The characters that the caller can name, for `rules.naming`."""
        return characters.candidates(await self.known())

    async def listed(self, typed: str) -> Listed:
        """The one of them whom the caller names."""
        return naming.one(await self.spelt_out(typed), await self.candidates())

    async def spelt_out(self, typed: str) -> str:
        """Replace `me` with the name of the caller's current character."""
        if not naming.has_self(typed) or characters.namesake(typed, await self.known()):
            return typed
        return naming.with_self(typed, (await self.character()).name)

    async def character(self, typed: str | None = None) -> C:
        """The named character, or the caller's current one, if they may act for it."""
        if typed is not None:
            return await self.character_by_id((await self.listed(typed)).id)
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
        character = await self._known_by_id(id_)
        if not self.may_act_for(character):
            whom = "the GM" if character.hidden else "their player or the GM"
            raise RuleError(f"{character.public_name} is not yours. Ask {whom}.")
        return character

    async def anyone(self, typed: str) -> C:
        """The character to whom something is done. An NPC comes under their public name."""
        return await self.anyone_by_id((await self.listed(typed)).id)

    async def several(self, typed: str) -> list[C]:
        """Like `anyone`, for a list of names or `all`."""
        chosen = naming.several(await self.spelt_out(typed), await self.candidates())
        return [await self.anyone_by_id(one.value.id) for one in chosen]

    async def anyone_by_id(self, id_: int) -> C:
        return (await self._known_by_id(id_)).as_known()

    async def _known_by_id(self, id_: int) -> C:
        character = await self.documents.get(self.game.character, id_)
        if character is None or (character.hidden and not (self.is_gm or character.known_as)):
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

    async def _only_character(self) -> int:
        command = self.game.sheet_command
        played = [entry for entry in await self.roster() if self.user in entry.players]
        played = [entry for entry in played if entry.in_party] or played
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
