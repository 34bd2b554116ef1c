"""Plays the same random steps in two worlds that differ only in the GM's secrets."""

import re
from collections import Counter, deque
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from itertools import chain, repeat
from random import Random

from discord import AppCommandOptionType as Kind
from simcord.backend.errors import BackendError

from bot.demo import internals
from tests.bot.model import accounts, cast, conduct, invariants
from tests.bot.model.beginnings import Beginnings
from tests.bot.model.move import GM, Deed, repertoire
from tests.bot.model.picks import PLAYERS, STRAYING, Draw, NothingToPickError
from tests.bot.model.state import State
from tests.bot.table import Said, components
from tests.bot.walk.walker import was_refused
from tests.dice import seeded

LEAK = "A player can tell the worlds apart"
TWIN = re.compile(r" \(#\d+\)")
"""How a GM tells namesakes apart."""


class RepeatableDice:
    """Each world gets the same throws in a step, however many the steps before took."""

    def start(self, seed, faces=()):
        script = chain(faces, repeat(faces[-1])) if faces else None
        self._throw = (lambda sides: min(next(script), sides)) if script else seeded(seed)

    def __call__(self, sides):
        return self._throw(sides)


@dataclass(frozen=True)
class Step:
    """What happened in one world, for the accounts."""

    deed: Deed
    picks: dict
    """For a press, those of the move that brought its card."""
    before: State
    after: State
    earlier: dict[int, int]
    """What each action so far did to the total of Mania."""
    user: int = 0
    by_gm: bool = True


@dataclass(frozen=True)
class Answer:
    person: str
    picks: dict
    said: list[Said]
    """One for each world."""


class Play:
    def __init__(self, worlds, dice, seed):
        self.worlds, self.dice, self.random = worlds, dice, Random(seed)
        self.repertoire = repertoire(worlds[0].system)
        self.succeeded, self.tried = Counter(), Counter()
        self.log = []
        self._recent = deque(maxlen=12)
        self._ids = [{} for _ in worlds]
        self._beginnings = [Beginnings() for _ in worlds]
        self._consents = [conduct.Consent() for _ in worlds]
        self._changes = [{} for _ in worlds]
        self._completing = list(_completing(internals.synced_commands(worlds[0].server.env)))

    async def begin(self):
        """Three players' characters, and two of the GM's: a secret one, and one merely hidden."""
        for index, world in enumerate(self.worlds):
            server, system = world.server, world.system
            await server.gm.run(f"/campaign create Glass Harbor system:{system}")
            command = "/character import" if system == "genius" else "/persona import"
            people = server.player, server.other, server.player, server.gm
            files = [cast.sheet_file(system, name) for name in cast.NAMES[: len(people)]]
            files.append(cast.sheet_file(system, cast.MASKS[0][index], index))
            world.refresh()
            for person, file in zip((*people, server.gm), files, strict=True):
                before, said = world.state, await person.run(command, file=("sheet.json", file))
                assert not was_refused(said), said
                world.refresh()
                self._remember(index, Step(Deed(), {}, before, world.state, self._changes[index]))
            world.news()

    async def go_on(self, steps):
        try:
            goal = self.tried.total() + steps
            while self.tried.total() < goal:
                with suppress(NothingToPickError):
                    await self._turn()
        except Exception as error:
            error.add_note("\n".join(["The last steps:", *self.log[-15:]]))
            raise

    @property
    def deeds(self):
        return [*self.repertoire.moves, *self.repertoire.presses.values()]

    @property
    def idle(self):
        """The moves and presses that have yet to succeed."""
        return [str(deed) for deed in self.deeds if not self.succeeded[deed]]

    async def make(self, move, person=""):
        draw = Draw(self.random, self.worlds, move, self.repertoire.picks, person)
        lines = draw.lines()
        self.log.append(f"{draw.person}: {' ~ '.join(dict.fromkeys(lines))}")
        answer = await self._step(move, draw.person, draw.picks, lambda one, i: one.run(lines[i]))
        if answer and len({TWIN.sub("", line) for line in lines}) > 1:
            first = answer.said[0].result.response
            invariants.require(not first or first.ephemeral, f"{LEAK} by the options behind it")
        return answer

    async def press(self, answer):
        """Any known control that the answer has by now, or its form."""
        if form := answer.said[0].result.modal:
            return await self._submit(answer, _action(form))
        first, second = map(_controls, answer.said)
        known = [key for key in first if key in second and key[0] in self.repertoire.presses]
        if not known:
            raise NothingToPickError
        key = self._favouring_the_new(known, lambda key: self.repertoire.presses[key[0]])
        press, controls = self.repertoire.presses[key[0]], (first[key], second[key])
        person, choice = answer.person, self.random.randrange(1000)
        if not controls[0][0].ephemeral:
            person = self._presser(press, answer)

        async def use(one, index):
            message, control = controls[index]
            if options := control.get("options"):
                values = [options[choice % len(options)]["value"]]
                return Said(await one.actor.select(message, values, custom_id=control["custom_id"]))
            return Said(await one.actor.click(message, custom_id=control["custom_id"]))

        self.log.append(f"{person} presses {key}")
        return await self._step(press, person, answer.picks, use)

    async def look(self, move):
        player = self.random.choice(PLAYERS)
        line, _ = Draw(self.random, self.worlds, move, self.repertoire.picks, player).lines()
        seen = [await w.answer(await w.server.people[player].run(line)) for w in self.worlds]
        invariants.same(f"{LEAK} by {line}", *seen)

    async def complete(self, command, option):
        player, text = self.random.choice(PLAYERS), self.random.choice(("", "", "o"))
        offered = [
            world.plain(
                await world.server.people[player].actor.autocomplete(
                    world.server.channel, command, option, text
                )
            )
            for world in self.worlds
        ]
        invariants.same(f"{LEAK} by the suggestions for /{command} {option}", *offered)

    async def look_at_everything(self):
        for move in self.repertoire.looks:
            with suppress(NothingToPickError):
                await self.look(move)
        # Options of one name nearly always share their suggestions.
        for option, command in {option: command for command, option in self._completing}.items():
            await self.complete(command, option)

    async def _turn(self):
        if self._recent and self.random.random() < 0.1:
            answer = await self.press(self.random.choice(self._recent))
        else:
            moves = self.repertoire.moves
            answer = await self.make(self._favouring_the_new(moves, lambda move: move))
        while answer and self.random.random() < 0.85:
            answer = await self.press(answer)

    def _favouring_the_new(self, options, deed_of):
        deeds = map(deed_of, options)
        weights = [getattr(one, "weight", 1) * (1 if self.succeeded[one] else 10) for one in deeds]
        return self.random.choices(options, weights)[0]

    def _presser(self, press, answer):
        if self.random.random() < STRAYING:
            return self.random.choice(PLAYERS)
        world = self.worlds[0]
        concerned = world.state.characters.get(answer.picks.get(press.by), {})
        usual = "Gail" if press.by == GM else answer.person
        return world.name_of(concerned.get("owner")) or usual

    async def _submit(self, answer, action):
        press = self.repertoire.presses.get(action)
        if not press or not answer.said[1].result.modal:
            raise NothingToPickError
        picks = dict(answer.picks)
        draw = Draw(self.random, self.worlds, press, self.repertoire.picks, answer.person, picks)
        boxes = {box: draw.filled(text) for box, text in press.typed.items()}
        self.log.append(f"{answer.person} submits {action} {boxes}")

        def submit(one, index):
            return one.submit(answer.said[index], {box: both[index] for box, both in boxes.items()})

        return await self._step(press, answer.person, picks, submit)

    async def _step(self, deed, person, picks, act):
        """Gives the answer, unless the step was refused or taken back."""
        self.tried[deed] += 1
        seed, befores = self.random.random(), [world.state for world in self.worlds]
        with ExitStack() as stack:
            bookmarks = [stack.enter_context(closing(w.bookmark())) for w in self.worlds]
            said = []
            for index, world in enumerate(self.worlds):
                self.dice.start(seed, deed.faces)
                said.append(await act(world.server.people[person], index))
                world.refresh()
            refused = list(map(was_refused, said))
            if any(refused):
                self.log[-1] += f"  [{said[refused.index(True)].private.splitlines()[1]}]"
            news = [world.news() for world in self.worlds]
            own = [await self.worlds[1].answer(said[1])] if person in PLAYERS else []
            invariants.aliases_hold(self.worlds[1].state, [*news[1], *own])
            unveiled = self._has_unveiled(befores[0]) or (deed.reveals and news[0] != news[1])
            if not unveiled:
                await self._compare(person, said, refused, news)
            first, second = (world.state.outline() for world in self.worlds)
            if unveiled or first != second or refused[0] != refused[1]:
                # A secret figure has decided something behind the screen, and the worlds part.
                self.log[-1] += "  [taken back]"
                for world, bookmark in zip(self.worlds, bookmarks, strict=True):
                    await world.rewind(bookmark)
                return None
        for index, (before, world) in enumerate(zip(befores, self.worlds, strict=True)):
            who = world.server.people[person].id, person not in PLAYERS
            step = Step(deed, picks, before, world.state, self._changes[index], *who)
            self._check(index, step, refused=refused[index])
        if refused[0]:
            return None
        self.succeeded[deed] += 1
        answer = Answer(person, picks, said)
        if not said[0].result.modal:
            self._recent.append(answer)
        if befores[0] != self.worlds[0].state:
            await self._look_at_some()
        return answer

    def _has_unveiled(self, before):
        """Whether a foe or a note that differs between the worlds has rightly come into sight."""
        first, second = (world.state.veiled(hidden=False) for world in self.worlds)
        return any(first.get(key) != second.get(key) for key in before.veiled(hidden=True))

    async def _compare(self, person, said, refused, news):
        if person in PLAYERS:
            answers = [await w.answer(one) for w, one in zip(self.worlds, said, strict=True)]
            invariants.same(f"{LEAK} by the answer", *answers)
        if refused[0] == refused[1]:
            invariants.same(f"{LEAK} by what is posted", *news)

    def _check(self, index, step, *, refused):
        if step.before == step.after:
            return
        invariants.require(not refused, "A refusal changed the campaign")
        invariants.things_are_in_one_place(step.after)
        invariants.references_resolve(step.after, self.repertoire.references)
        conduct.the_unable_do_not_act(step)
        self._consents[index].check(step)
        invariants.mania_is_accounted_for(step)
        self._remember(index, step)
        if index == 0:
            invariants.survives_export(self.worlds[0])

    def _remember(self, index, step):
        invariants.ids_are_new(step, self._ids[index])
        self._beginnings[index].check(step)
        change = accounts.total(step.after) - accounts.total(step.before)
        step.earlier[step.before.entries + 1] = change

    async def _look_at_some(self):
        """A sample of `look_at_everything`, which would take most of the time at every step."""
        with suppress(NothingToPickError):
            await self.look(self.random.choice(self.repertoire.looks))
        if self.random.random() < 0.3:
            await self.complete(*self.random.choice(self._completing))


def _action(control):
    return control["custom_id"].partition(":")[0]


def _controls(said):
    """By action and label. A board that has been replaced has none."""
    with suppress(BackendError):
        return {
            (_action(control), control.get("label")): (message, control)
            for message in said.messages
            for control in components(message)
            if not control.get("disabled")
        }
    return {}


def _completing(specs, path=""):
    """Each command with an option that has suggestions, and that option."""
    for spec in specs:
        if spec.get("autocomplete"):
            yield path.strip(), spec["name"]
        elif spec["type"] in {Kind.subcommand.value, Kind.subcommand_group.value}:
            yield from _completing(spec.get("options") or [], f"{path} {spec['name']}")
