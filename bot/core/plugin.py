"""What a feature and a game declare, and the bot's index of it all."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_args, get_type_hints

from discord.ext.commands import Cog

from bot.core.cards.card import Button, Card, Saved
from bot.core.cards.text import escape
from bot.core.help import Article, Rule, Usage
from bot.core.secret_options import RollSecrecy
from bot.store.documents import Documents
from rules.campaign import Campaign
from rules.catalogue import Catalogue
from rules.character import Character
from rules.consequences import Record
from rules.contests import Rival
from rules.dice import Dice
from rules.game import Game
from rules.model import Document, Result

F = TypeVar("F", bound=Callable[..., Any])
Lister = Callable[[Any, Any], Awaitable[Iterable[Any]]]
"""Returns `waiting.Wait`s, which are built on the table, as the table is on this."""


@dataclass(frozen=True)
class Feature:
    """Each function serves the model, or the union of models, that its first parameter names."""

    cogs: Sequence[type[Cog]] = ()
    documents: Sequence[type[Document]] = ()
    cards: Sequence[Callable[[Any], Card]] = ()
    """A result's card, without buttons. This is also what declares the result."""
    next_steps: Sequence[Callable[[Any, Card, Saved], Card]] = ()
    """A fresh result's card, with buttons for whatever it has left waiting."""
    remedies: Sequence[Callable[[Any], Button]] = ()
    """Given a refusal, the button that removes its cause."""
    waits: Sequence[Lister] = ()
    """Given a document that `is_waiting` and the table, what it waits for. See `core.waiting`."""
    rules: Sequence[Rule] = ()
    usage: Sequence[Usage] = ()
    """An example of each of its commands, for /help."""
    articles: Sequence[Article] = ()
    synonyms: Sequence[str] = ()
    """For /help's search. The words of a line can stand for each other."""


@dataclass(frozen=True)
class RollOptions:
    """The options of /roll, as typed."""

    pool: str
    versus: str | None = None
    character: str | None = None
    opponent: str | None = None
    secret: RollSecrecy | None = None


PoolSuggestions = Callable[[Any, str, str | None, bool], Awaitable[Iterable[str | None]]]
"""Given the table or None, the text so far, whose pool it is and whether that is the opponent's.

What it returns is read after the table has closed. Each None is a chance for other work to run.
"""


@dataclass(frozen=True)
class TypedRolls:
    """How a game answers /roll."""

    roll: Callable[[Any, RollOptions], Awaitable[list[Card]]]
    """Given the table, it rolls and records."""
    suggest: PoolSuggestions
    opponents: Callable[[Any], Awaitable[Iterable[str]]] | None = None
    """Given the table, whom the caller can name, if that is more than characters."""


@dataclass(frozen=True)
class PlainDice:
    """Rolls that need no sheet. A game that has them lends them to every campaign, and to none."""

    rolls: TypedRolls
    covers: Callable[[Any, RollOptions], Awaitable[bool]]
    """Given the table, whether the pools are only dice."""
    outside: Callable[[RollOptions, Dice, str], Card]
    """A roll where there is no campaign. The text says why there is no sheet."""


@dataclass(frozen=True)
class CalledRolls:
    """How a game answers /call."""

    read: Callable[[Any, str], Awaitable[tuple[str, str]]]
    """Given the table and the typed text, the pool that everyone will roll, and its comment."""
    rival: Callable[[Any, str, str | None], Awaitable[Rival[Any]]]
    """Given the table and the options `versus` and `opponent`, what each will roll against."""
    roll: Callable[[Any, str, Rival[Any] | None, Any, Dice], Record]
    """Given a character, the pool, any rival and the house rules, the roll. It stores nothing."""
    examples: Sequence[str]
    boosts: Mapping[str, str] = field(default_factory=dict)
    """What a player may add to their pool, as typed, by the label of its button."""


@dataclass(frozen=True)
class Plugin:
    game: Game[Any, Any]
    features: Sequence[Feature]
    pages: Callable[[Any, Any], Awaitable[list[Card]]]
    """Given the table and a character, their sheet as one card or several."""
    party_summary: Callable[[Any, Any], str]
    """Given the table and a player's character, what /party shows the caller of them."""
    gm_guide: Sequence[str]
    player_guide: Sequence[str]
    player_commands: Mapping[str, str] = field(default_factory=dict)
    """For the first page of /help: the few that a player needs, and what each is for."""
    gm_commands: Mapping[str, str] = field(default_factory=dict)
    rolls: TypedRolls | None = None
    plain_dice: PlainDice | None = None
    calls: CalledRolls | None = None
    board: Callable[[Documents, Campaign, int], Awaitable[Card | None]] | None = None
    """A channel's board as everyone may see it, or None if there is no fight there."""
    before_time_passes: Callable[[Any], Awaitable[Card | None]] | None = None
    """Given the table, a question that the GM must answer before /next does anything."""
    new_day: Callable[[Any, int], Awaitable[list[Card]]] | None = None
    """Given the table and how many days have passed, what the game offers on a new day."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For another game's command or group, the one that answers for it in this one."""

    @property
    def rules(self) -> list[Rule]:
        return [rule for feature in self.features for rule in feature.rules]


class Plugins:
    """The shared features and the games. A faulty declaration fails here, at start-up."""

    def __init__(self, shared: Sequence[Feature], games: Sequence[Plugin]) -> None:
        features = [*shared, *(feature for plugin in games for feature in plugin.features)]
        self.shared = shared
        self.games = {plugin.game.system: plugin for plugin in games}
        self.cogs = [cog for one in features for cog in one.cogs]
        self.plain_dice = next((game.plain_dice for game in games if game.plain_dice), None)

        self.waits = _all_by_model(lister for one in features for lister in one.waits)
        self._cards = _by_model(card for one in features for card in one.cards)
        self._next_steps = _all_by_model(step for one in features for step in one.next_steps)
        self._remedies = _by_model(remedy for one in features for remedy in one.remedies)
        documents = [model for one in features for model in one.documents]
        self.catalogue = Catalogue((plugin.game for plugin in games), documents, self._cards)
        for model in _stored_models(plugin.game for plugin in games):
            if model not in self._cards and model not in documents:
                raise TypeError(f"No feature has {model} among its documents or its cards")

    def card_for(self, result: Result) -> Card:
        card = self._cards[type(result)](result)
        remarks = [f"*{escape(remark)}*" for remark in result.remarks]
        return card.but(lines=[*card.lines, *remarks]) if remarks else card

    def remedy_for(self, refusal: Exception) -> Button | None:
        remedy = self._remedies.get(type(refusal))
        return remedy(refusal) if remedy else None

    def with_next_steps(self, result: Result, card: Card, saved: Saved) -> Card:
        for add_steps in self._next_steps.get(type(result), ()):
            card = add_steps(result, card, saved)
        return card


def _all_by_model(functions: Iterable[F]) -> dict[type, list[F]]:
    serving: dict[type, list[F]] = {}
    for function in functions:
        for model in _served_by(function):
            serving.setdefault(model, []).append(function)
    return serving


def _by_model(functions: Iterable[F]) -> dict[Any, F]:
    serving: dict[Any, F] = {}
    for function in functions:
        for model in _served_by(function):
            if serving.setdefault(model, function) is not function:
                raise TypeError(f"Both {serving[model]} and {function} serve {model}")
    return serving


def _served_by(function: Callable[..., Any]) -> Sequence[type]:
    first, *_ = get_type_hints(function).values()
    return get_args(first) or [first]


def _stored_models(games: Iterable[Game[Any, Any]]) -> Iterator[type]:
    """Every result and document that the shared rules or these games' packages define."""
    packages = tuple(f"{_package(type(game))}." for game in games)
    for model in (*_descendants(Document), *_descendants(Result)):
        is_ours = _package(model) == "rules" or model.__module__.startswith(packages)
        if is_ours and vars(model).keys() & {"KIND", "TAG"} and model is not Character:
            yield model


def _package(model: type) -> str:
    return model.__module__.rpartition(".")[0]


def _descendants(model: type[object]) -> Iterator[type]:
    for child in model.__subclasses__():
        yield child
        yield from _descendants(child)
