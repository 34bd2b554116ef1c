"""Replays the history without an action. A later one that cannot be repeated depends on it."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rules.campaign import Campaign
from rules.character import Character
from rules.clock import Clock, Here
from rules.errors import RuleError
from rules.game import Game
from rules.model import CHARACTER, Document, DocumentChange, Key
from rules.undo.actions import Action, Body, Edit
from rules.undo.merge import ConflictError, Merge, changes_more_than_counts, is_tally

T = TypeVar("T")
Paced = Generator[None, None, T]
"""Work that yields between documents, which can be hundreds, and then returns its result."""


@dataclass(frozen=True)
class Context:
    game: Game[Any, Any]
    campaign: Campaign
    load: Callable[[Key, str], Document]
    player: int | None = None
    """Who is undoing, unless that is a GM."""
    lenders: Mapping[Key, Mapping[Key, str]] = field(default_factory=dict)
    """For each character, the other sheets that now affect them."""


class Replay:
    """Give `add` the action to undo, and then each later one in order."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._game = context.game
        self.undone: list[Action] = []
        self.bodies: dict[Key, Body] = {}
        """What each document that the undo changes becomes."""
        self.old_bodies: dict[tuple[int, Key], Body] = {}
        """What the actions that stand must now keep as their old state, by action and document."""
        self._actual: dict[Key, Body] = {}
        """Those same documents, as they really were at this point of the history."""
        self._unindexed: list[Key] = []
        self._unmade: set[Key] = set()
        self._linking: dict[Key, set[Key]] = defaultdict(set)
        """For each document, those in `bodies` that link to it."""
        self._freed_names: dict[tuple[str, str | None], Key] = {}

    def add(self, action: Action, edits: Sequence[Edit], *, undo: bool = False) -> Iterator[None]:
        """Repeat the action, or else undo it too. It yields between documents, which can be many.

        It refuses a player if dice or another person have built on what they are undoing.
        """
        merge, repeated = Merge(self._game.scales(self._house_rules())), {}
        if self.undone and not undo:
            while self._unindexed:
                self._index(self._unindexed.pop())
                yield
            try:
                if action.visible and action.names & self._unmade:
                    raise ConflictError
                for edit in edits:
                    repeated[edit.key] = yield from self._repeat(edit, merge, action)
                    yield
            except ConflictError:
                pass
            else:
                self._check_player(action, stands=True, shares_count=merge.shares_count)
                self._keep(action, edits, repeated)
                return
        self._check_player(action, stands=False)
        self.undone.append(action)
        for key, before, after in edits:
            self.bodies.setdefault(key, before)
            self._actual[key] = after
            self._unindexed.append(key)

    def _keep(self, action: Action, edits: Sequence[Edit], repeated: Mapping[Key, Body]) -> None:
        for key, _, after in edits:
            if key not in self.bodies:
                continue
            self.old_bodies[action.number, key] = self.bodies[key]
            self.bodies[key], self._actual[key] = repeated[key], after
            if repeated[key] == after:
                del self.bodies[key], self._actual[key]

    def _check_player(self, action: Action, *, stands: bool, shares_count: bool = False) -> None:
        if not (player := self._context.player):
            return
        if stands:
            used = (action.reads | action.writes) & self.bodies.keys()
            builds = (action.threw_dice and used) or (shares_count and action.actor != player)
            # A secret action that can stand must not show, even by a refusal.
            refused = action.changes_campaign or (action.visible and builds)
        else:
            refused = not action.is_undoable_by(player)
        if refused:
            raise RuleError("Play has built on that action, so only the GM can undo it.")

    def _index(self, key: Key) -> None:
        """Note what the undo takes away or brings back that other documents could clash with."""
        actual, replayed = self._versions(key)
        if replayed is None:
            if key[0] == CHARACTER:
                self._unmade.add(key)
            return
        if replayed.is_personal() or not changes_more_than_counts(actual, replayed):
            return
        for target in replayed.links():
            if target != Campaign.ALIAS or actual is None or _could_name_time(actual, replayed):
                self._linking[target].add(key)
        name = replayed.unique_name()
        if name and not (actual and actual.unique_name() == name):
            self._freed_names[key[0], name] = key

    def _repeat(self, edit: Edit, merge: Merge, action: Action) -> Paced[Body]:
        """Return the document after the edit is repeated, or raise ConflictError."""
        key = edit.key
        if self._is_unconcerned(edit):
            return edit.after
        before, after = self._load(key, edit.before), self._load(key, edit.after)
        either = after or before
        if either and either.is_personal():
            return edit.after
        onto = self._load(key, self.bodies[key]) if key in self.bodies else before
        merged = after if onto == before else _merged(before, after, onto, merge)
        if after and self._freed_names.get((key[0], after.unique_name()), key) != key:
            raise ConflictError
        if isinstance(merged, Character) and isinstance(after, Character):
            yield from self._check_allowed(after, merged)
        if _ends_or_revives(before, after) != _ends_or_revives(onto, merged):
            raise ConflictError
        if either:
            self._check_time(before, after)
            yield from self._check_restored(either, DocumentChange(onto, merged))
        # What a secret action links to can go as it would if the player deleted it.
        if merged and action.visible:
            yield from self._check_links(merged)
        if merged is None or merged == after:
            return edit.after
        return merged.model_dump_json(exclude={"id", "revision"})

    def _is_unconcerned(self, edit: Edit) -> bool:
        """Return whether a sheet need not even be parsed, as for most of those of a new day."""
        key = edit.key
        is_touched = key in self.bodies or key in self._linking
        reaches_all = self._unmade or self._freed_names or self._context.campaign.key in self.bodies
        return key[0] == CHARACTER and bool(edit.before) and not is_touched and not reaches_all

    def _check_allowed(self, actual: Character[Any], replayed: Character[Any]) -> Paced[None]:
        """Refuse a sheet that no longer fits the rules, such as one with too much Mania."""
        real_rules, rules = self._house_rules(actual=True), self._house_rules()
        if rules != real_rules:
            self._check_house_rules(replayed, real_rules, rules)
        fits = yield from self._fits(replayed, rules, self.bodies)
        if not fits and (yield from self._fits(actual, real_rules, self._actual)):
            raise ConflictError

    def _fits(
        self, character: Character[Any], rules: Any, bodies: Mapping[Key, Body]
    ) -> Paced[bool]:
        lenders = self._context.lenders.get(character.key, {})
        here = Here(0, self._context.campaign.clock)
        for key in {*lenders, *self._linking.get(character.key, ())}:
            yield
            other = self._load(key, bodies.get(key, lenders.get(key)))
            if isinstance(other, Character) and character.id in other.affected_characters():
                character = other.applied_to(character, here)
        return self._game.is_within_limits(character, rules)

    def _check_house_rules(self, character: Character[Any], old: Any, new: Any) -> None:
        try:
            if self._game.under_new_rules(character, old, new) != character:
                raise ConflictError
        except RuleError:
            raise ConflictError from None

    def _check_time(self, before: Document | None, after: Document | None) -> None:
        """With the clock turned back, refuse whatever could name a time that has not come."""
        actual, replayed = self._versions(self._context.campaign.key)
        if _clock(actual) != _clock(replayed) and after and _could_name_time(before, after):
            raise ConflictError

    def _check_restored(self, document: Document, change: DocumentChange[Any]) -> Paced[None]:
        """Refuse a change that would also have changed something that the undo brings back."""
        before, after = change.before, change.after
        for alias in document.aliases():
            for key in self._linking.get(alias, set()) - {document.key}:
                yield
                actual, restored = self._versions(key)
                if restored is None or alias not in restored.links():
                    continue
                is_new_link = actual is None or alias not in actual.links()
                if (
                    _clock(before) != _clock(after)
                    or (is_new_link and _ends_or_revives(before, after))
                    or restored.after_linked_change(change) != restored
                ):
                    raise ConflictError
        if isinstance(before, Campaign) and after and before.house_rules != after.house_rules:
            old, new = self._rules_of(before), self._rules_of(after)
            for key, body in self.bodies.items():
                yield
                if isinstance(sheet := self._load(key, body), Character):
                    self._check_house_rules(sheet, old, new)

    def _check_links(self, document: Document) -> Paced[None]:
        """Refuse a document that names something which the undo takes away."""
        for key in self.bodies.keys() & set(document.links()):
            yield
            actual, replayed = self._versions(key)
            if replayed is None and key in self._unmade:
                raise ConflictError
            change = DocumentChange(actual, replayed)
            if (actual or replayed) and document.after_linked_change(change) != document:
                raise ConflictError

    def _house_rules(self, *, actual: bool = False) -> Any:
        campaign = self._context.campaign
        body = (self._actual if actual else self.bodies).get(campaign.key)
        return self._rules_of(self._load(campaign.key, body) or campaign)

    def _rules_of(self, campaign: Any) -> Any:
        return self._game.house_rules.model_validate(campaign.house_rules)

    def _versions(self, key: Key) -> tuple[Document | None, Document | None]:
        return self._load(key, self._actual.get(key)), self._load(key, self.bodies.get(key))

    def _load(self, key: Key, body: Body) -> Document | None:
        return self._context.load(key, body) if body else None


def _merged(
    before: Document | None, after: Document | None, onto: Document | None, merge: Merge
) -> Document:
    if before is None or after is None:
        raise ConflictError
    if onto is None and is_tally(type(after)):
        onto = type(after)(id=after.id)
    # Each step of a pending action builds on the one before, whichever fields it changes.
    is_pending = not isinstance(after, Character) and not after.BY_CHANNEL
    if onto is None or (is_pending and (before.is_waiting or onto.is_waiting)):
        raise ConflictError
    return merge.apply(before, after, onto)


def _clock(document: Document | None) -> Clock | None:
    return document.clock if isinstance(document, Campaign) else None


def _could_name_time(before: Document | None, after: Document) -> bool:
    """Return whether the difference could be in a scene, day or chapter. A sheet holds none."""
    if isinstance(after, Campaign):
        return _clock(before) != after.clock
    if isinstance(after, Character):
        before = before.but(sheet=after.sheet, name=after.name) if before else after
    return changes_more_than_counts(before, after)


def _ends_or_revives(before: Document | None, after: Document | None) -> bool:
    """Return whether a character dies or the like, or comes back. Much follows from that."""
    if not isinstance(before, Character) or not isinstance(after, Character):
        return False
    return _is_active(before) != _is_active(after)


def _is_active(character: Character[Any]) -> bool:
    try:
        character.require_active()
    except RuleError:
        return False
    return True
