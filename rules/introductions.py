"""Introducing one of the GM's characters, so that players can name them."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from rules import character as characters
from rules import names, secrecy
from rules.character import Character, Listed
from rules.consequences import Record
from rules.errors import RuleError
from rules.model import Result, Topic

C = TypeVar("C", bound=Character[Any])


class Introduced(Result):
    """For the GMs alone, since it links the two names."""

    TAG: ClassVar = "sheet.introduced"
    TOPIC: ClassVar = Topic.SHEET

    name: str
    known_as: str

    def retold(self) -> str:
        return f"The party meets {self.known_as}" if self.known_as else ""

    def summary(self) -> str:
        if not self.known_as:
            return f"Players can no longer name {self.name}"
        return f"Players know {self.name} as {self.known_as}"


def introduced(npc: C, name: str | None, roster: Iterable[Listed] = ()) -> C:
    """Return the NPC as known by this name, or by their own. It must be new to the players."""
    _require_npc(npc)
    name = names.checked(name or npc.true_name or npc.name)
    others = characters.known_to_players(entry for entry in roster if entry.id != npc.id)
    if twin := characters.namesake(name, others):
        raise RuleError(f"Players already know someone called {twin.name}. Give another name.")
    return npc.but(known_as=name)


def introduce(npc: Character[Any], name: str | None, roster: Iterable[Listed]) -> Record:
    after = introduced(npc, name, roster)
    if after.known_as == npc.known_as:
        raise RuleError(f"Players already know {npc.name} by that name.")
    return _record(after)


def hide(npc: Character[Any]) -> Record:
    _require_npc(npc)
    if not npc.known_as:
        raise RuleError(f"{npc.name} has not been introduced.")
    return _record(npc.but(known_as=""))


def _require_npc(character: Character[Any]) -> None:
    if not character.hidden:
        raise RuleError(f"{character.name} is a player's, so everyone knows them already.")


def _record(npc: Character[Any]) -> Record:
    result = Introduced(name=npc.name, known_as=npc.known_as, audience=secrecy.about(npc).only())
    return Record(result, npc)
