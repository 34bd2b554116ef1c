"""Lending a character to a second player, such as for an evening when their own is away."""

from typing import Annotated, Any, ClassVar

from rules import secrecy
from rules.character import Character
from rules.consequences import Record
from rules.errors import RuleError
from rules.model import Result, Topic
from rules.personal import Contains


class Shared(Result):
    TAG: ClassVar = "sheet.shared"
    TOPIC: ClassVar = Topic.SHEET

    name: str
    player: Annotated[int | None, Contains.USER]

    def summary(self) -> str:
        state = "shared with a second player" if self.player else "no longer shared"
        return f"{self.name} is {state}"


def share(character: Character[Any], player: int | None) -> Record:
    name = character.name
    if character.hidden:
        raise RuleError(f"{name} is the GM's, and hidden. Give them to a player instead.")
    if player == character.owner:
        raise RuleError(f"{name} is already theirs. Name another player.")
    if player == character.shared_with:
        state = "already shared with them" if player else "not shared. Name a player"
        raise RuleError(f"{name} is {state}.")
    result = Shared(name=name, player=player, audience=secrecy.about(character).telling(player))
    return Record(result, character.but(shared_with=player))
