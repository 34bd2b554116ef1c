"""Works out what an action's results and typed options mean for its reply."""

from typing import Any

from discord import Interaction, InteractionType

from bot.core.caller import Caller
from bot.core.cards import digest
from bot.core.cards.card import Card
from bot.core.exchange import Exchange
from bot.core.plugin import Plugins
from bot.core.secret_options import SecretMode
from rules import names
from rules.character import Character
from rules.consequences import Record
from rules.model import Document, Key, Result


class ReplyPrivacy:
    """It sees each result that a handler records, and each document that it reads."""

    def __init__(self, caller: Caller[Any, Any], plugins: Plugins) -> None:
        self._caller = caller
        self._plugins = plugins
        self._typed = _typed_texts(caller.interaction)
        self._for_caller: list[tuple[Result, Card]] = []
        self._checked: set[tuple[Key, int]] = set()
        # Autocomplete has no exchange.
        exchange: Exchange | None = caller.interaction.extras.get("exchange")
        self._for_gms_only = exchange is not None and exchange.secret_mode is SecretMode.GMS_ONLY
        if self._for_gms_only:
            caller.require_gm("do that in secret, since others would notice it")
        if self._typed:
            caller.documents.on_read = self._check_typed_names

    def as_asked(self, record: Record) -> Record:
        """Return the record for the GMs alone, if the command's options ask for that."""
        if not self._for_gms_only:
            return record
        result = record.result.but(audience=record.result.audience.only())
        return Record(result, *record.changed, quiet=record.quiet)

    def follow(self, record: Record) -> None:
        """Make the reply as private as the result, and keep what its public card leaves out."""
        caller, result = self._caller, record.result
        exchange, audience = Exchange.of(caller.interaction), result.audience
        exchange.audience = exchange.audience or audience
        if record.quiet:
            return
        if audience.private:
            exchange.hides_options |= audience.includes(caller.user, is_gm=caller.is_gm)
        elif (known := self._known(result)) != (public := result.for_players()):
            exchange.hides_options = True
            if (card := self._plugins.card_for(known)) != self._plugins.card_for(public):
                self._for_caller.append((result, card))

    def own_card(self, result: Result) -> Card:
        """Return a private card with all that the caller may know. It will not be sent twice."""
        self._for_caller = [
            (other, card) for other, card in self._for_caller if other is not result
        ]
        return self._plugins.card_for(self._known(result)).but(private=True)

    def caller_card(self) -> Card | None:
        """Return one private card with all that the caller may know beyond the public cards."""
        cards = [card for _, card in self._for_caller]
        return digest.merged(cards, "Only for you").but(private=True) if cards else None

    def _known(self, result: Result) -> Result:
        is_reader = self._caller.user in result.audience.readers
        return result.seen_by(is_gm=self._caller.is_gm, is_reader=is_reader)

    def _check_typed_names(self, document: Document) -> None:
        """Hide the options if they name a secret in this document.

        Only a secret that the caller knows counts, or hiding would confirm a guess.
        """
        if (version := (document.key, document.revision)) in self._checked:
            return
        self._checked.add(version)
        caller = self._caller
        is_known = caller.is_gm or (
            isinstance(document, Character) and caller.may_act_for(document)
        )
        if is_known and any(self._gives_away(document, text) for text in self._typed):
            Exchange.of(caller.interaction).hides_options = True

    def _gives_away(self, document: Document, typed: str) -> bool:
        if isinstance(document, Character) and _has_true_name_in(document, typed):
            return True
        return self._caller.game.gives_away(document, typed)


def _has_true_name_in(character: Character[Any], typed: str) -> bool:
    """Whether the text gives the name of a character whom the table knows by another."""
    return character.public_name != character.name and names.mentions(typed, [character.name])


def _typed_texts(interaction: Interaction) -> list[str]:
    """Return the text options that Discord would show behind a public answer."""
    if interaction.type is not InteractionType.application_command:
        return []
    return [value for _, value in interaction.namespace if isinstance(value, str)]
