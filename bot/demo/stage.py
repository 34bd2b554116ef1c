"""The demo's server: one channel, a GM and two players, who can run commands typed whole."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.resources import files
from typing import Any, Literal

import discord
from discord import AppCommandOptionType, ButtonStyle
from simcord import Env, InteractionResult, MemberActor, SetupError

from bot.core.cards import notices, render
from bot.core.cards.card import Button, Card, to
from bot.core.cards.text import unmarked
from bot.core.client import Igor
from bot.demo import internals, pasted, typed
from bot.demo.seating import Seating
from bot.dice import fair_die
from rules import names
from rules.errors import RuleError

SHEETS = files("bot.demo") / "sheets"

Scene = Callable[["Stage", "Visitor"], Awaitable[InteractionResult]]
Press = Callable[[], Awaitable[InteractionResult]]
"""A press of one of Igor's buttons, yet to be delivered."""


class RefusedError(RuleError):
    """Igor refused a line of the demo's own script."""


class DemoDice:
    """Fair, but for the faces loaded to set the demo's story up."""

    def __init__(self) -> None:
        self._loaded: deque[int] = deque()

    def load(self, faces: Iterable[int]) -> None:
        self._loaded.extend(faces)

    def __call__(self, sides: int) -> int:
        return self._loaded.popleft() if self._loaded else fair_die(sides)


@dataclass(frozen=True)
class ReadyCampaign:
    name: str
    furnish: Callable[["Stage"], Awaitable[None]]
    system: str = "genius"

    def hosting(self, scene: Scene) -> Scene:
        """The scene, played in this campaign, or in a fresh copy once play has ruled it out."""

        async def play(stage: Stage, visitor: Visitor) -> InteractionResult:
            await stage.enter(self)
            try:
                return await scene(stage, visitor)
            except RefusedError as refusal:
                await stage.start_again(self, str(refusal))
            return await scene(stage, visitor)

        return play


@dataclass(frozen=True)
class Tour:
    """A card whose buttons play scenes."""

    card: Card
    scenes: Mapping[str, Scene]
    asides: Mapping[str, Scene] = field(default_factory=dict)
    """More scenes, on grey buttons."""

    @property
    def every_scene(self) -> dict[str, Scene]:
        return {**self.scenes, **self.asides}

    def button(self, label: str) -> Button:
        style = ButtonStyle.primary if label in self.scenes else ButtonStyle.secondary
        return Button(label, to(names.squash(self.card.title + label)), style)


def typing(line: str, by: Literal["gm", "player"] | None = None) -> Scene:
    """A scene of one command, typed by the GM or the first player, or else by whoever clicks."""

    async def scene(stage: Stage, visitor: Visitor) -> InteractionResult:
        actor: Visitor = getattr(stage, by) if by else visitor
        return await actor.perform(line)

    return scene


def within(ready: ReadyCampaign, scenes: Mapping[str, Scene]) -> dict[str, Scene]:
    return {label: ready.hosting(scene) for label, scene in scenes.items()}


class Stage:
    def __init__(
        self, env: Env, bot: Igor, dice: DemoDice, home: ReadyCampaign, welcome: Tour
    ) -> None:
        self.env = env
        self.dice = dice
        self.home = home
        self.welcome = welcome
        self.scenes: dict[str, Scene] = {}
        guild = env.create_guild("Igor's laboratory")
        self.channel = guild.create_text_channel(
            "glass-harbor", topic="Paste any command from the manual. Say help for the welcome."
        )
        self.people = [
            Visitor(self, guild.add_member(env.create_user(name))) for name in ("GM", "Pat", "Olly")
        ]
        self.gm, self.player, self.other = self.people
        self.seating = Seating(bot.store, guild.id, self.channel.id)
        self._bot = bot
        self._pressed: Tour | None = None
        self._systems: dict[str, str] = {}
        """The game that each ready campaign plays, by its name."""

    async def enter(self, ready: ReadyCampaign) -> None:
        """Give the channel to a ready campaign, which is set up if it is not there."""
        if await self.seating.seated() == ready.name:
            return
        if not await self.seating.seat(ready.name):
            await self._set_up(ready)
        await self.reset_page()

    async def start_again(self, ready: ReadyCampaign, cause: str) -> None:
        await self._set_up(ready)
        await self.reset_page()
        kept = "So this is a fresh copy of the campaign. The GM's /campaign use has the last one."
        await self.post(notices.note("Play had moved on", cause, kept))

    def is_for_home(self, command: str, seated: str) -> bool:
        """Whether the command belongs to the home campaign's game, and the seated one does not."""
        group = self._bot.tree.get_command(command.partition(" ")[0])
        # Both games have /roll, but a pool that the seated one refuses may be the home game's.
        modules = f"bot.cogs.{self.home.system}.", "bot.cogs.rolls."
        is_home_game = group and str(group.module).startswith(modules)
        return bool(is_home_game) and self._systems[seated] != self.home.system

    async def reset_page(self) -> None:
        """Take every message away, but for the card whose button was pressed."""
        for viewer in self.people:
            for message in self.channel.history(viewer=viewer):
                self.env.backend.delete_message(self.channel.id, message.id)
        if self._pressed:
            await self.offer(self._pressed)

    def remove(self, *answers: InteractionResult) -> None:
        sent = (message for answer in answers for message in (answer.response, *answer.followups))
        for id_ in {message.id for message in sent if message}:
            self.env.backend.delete_message(self.channel.id, id_)

    async def offer(self, tour: Tour) -> None:
        for label, scene in tour.every_scene.items():
            self.scenes[tour.button(label).address.action] = partial(self._play, tour, scene)
        await self.post(tour.card.with_controls(*map(tour.button, tour.every_scene)))

    async def signpost(self, card: Card, labels: Iterable[str]) -> None:
        """Post a card with some of the welcome's buttons."""
        await self.post(card.with_controls(*map(self.welcome.button, labels)))

    async def post(self, card: Card) -> discord.Message:
        embed, _ = render.embed_and_files(card)
        channel = self.env.bot.get_partial_messageable(self.channel.id)
        return await channel.send(embed=embed, view=render.view(card.controls, campaign=0))

    def resolve(self, kind: AppCommandOptionType, text: str) -> object:
        if kind is AppCommandOptionType.attachment:
            sheet = names.find(text, SHEETS.iterdir(), "example sheet", lambda file: file.name)
            return sheet.name, sheet.read_bytes()
        if kind is AppCommandOptionType.channel:
            return self.channel
        return names.find(text.removeprefix("@"), self.people, "person", lambda person: person.name)

    async def _play(self, tour: Tour, scene: Scene, _: "Stage", by: "Visitor") -> InteractionResult:
        self._pressed = tour
        return await scene(self, by)

    async def _set_up(self, ready: ReadyCampaign) -> None:
        self._systems[ready.name] = ready.system
        name = await self.seating.vacate_for(ready.name)
        await self.gm.perform(f"/campaign create {name} system:{ready.system}")
        await self.seating.note(ready.name)
        await ready.furnish(self)


class Visitor(MemberActor):
    """The page knows nothing of pasted commands, or of the welcome's buttons."""

    def __init__(self, stage: Stage, member: MemberActor) -> None:
        super().__init__(stage.env, member.guild, member.user)
        self._stage = stage
        self.on_next_press: dict[str, Callable[[Press], Awaitable[InteractionResult]]] = {}
        """By a button's action, what delivers this visitor's next press of it."""

    async def run(self, line: str) -> InteractionResult:
        name, options = self._parse(line)
        return await self.slash(self._stage.channel, name, **options)

    async def perform(self, line: str, *more: str) -> InteractionResult:
        """Run lines that a scene cannot do without. Returns the last one's answer."""
        answer = await self.run(line)
        if cause := _refusal_in(answer):
            self._stage.remove(answer)
            raise RefusedError(cause)
        return await self.perform(*more) if more else answer

    async def quietly(self, line: str) -> discord.Embed | None:
        """Run a line and leave no card behind. Returns its card, or None if it was refused."""
        answer = await self.run(line)
        card = answer.response.embeds[0] if answer.response and not _refusal_in(answer) else None
        self._stage.remove(answer)
        return card

    async def confirm(self, line: str) -> None:
        """Clear something away, if it is there, and leave no card behind."""
        answers = [await self.run(line)]
        if (asked := answers[0].response) and asked.components:
            answers.append(await self.click(asked, label="Confirm"))
        self._stage.remove(*answers)

    async def paste(self, text: str) -> InteractionResult | None:
        """Run the commands in it, up to any refusal. Returns an answer that is a form, if any is.

        The text may hold secrets, so only its writer hears what is wrong with it.
        """
        stage = self._stage
        if names.squash(text) == "help" and "/" not in text:
            await stage.offer(stage.welcome)
            return None
        answer = form = None
        try:
            for name, options in [self._parse(line) for line in pasted.commands(text)]:
                answer = await self._run_pasted(name, options)
                form = answer if answer.modal else form
                if _refusal_in(answer):
                    break
        except (RuleError, SetupError) as error:
            embed, _ = render.embed_and_files(notices.refusal(str(error)).but(footer=""))
            internals.whisper(stage.env, stage.channel, self.id, embed)
        return form or answer

    async def click(
        self, message: Any, *, label: str | None = None, custom_id: str | None = None
    ) -> InteractionResult:
        action = (custom_id or "").partition(":")[0]
        if scene := self._stage.scenes.get(action):
            return await scene(self._stage, self)
        press = partial(super().click, message, label=label, custom_id=custom_id)
        deliver = self.on_next_press.pop(action, None)
        return await (deliver(press) if deliver else press())

    async def _run_pasted(self, name: str, options: dict[str, Any]) -> InteractionResult:
        """Run a command. One of Genius's that another game's table refuses is tried at home."""
        stage = self._stage
        run = partial(self.slash, stage.channel, name, **options)
        answer = await run()
        away = await stage.seating.seated()
        if not (_refusal_in(answer) and away and stage.is_for_home(name, away)):
            return answer
        if not await stage.seating.seat(stage.home.name):
            return answer
        at_home = await run()
        if _refusal_in(at_home):
            stage.remove(at_home)
            await stage.seating.seat(away)
            return answer
        stage.remove(answer)
        reason = f"/{name} is for Genius, and {away} plays another game. It stays as you left it."
        await stage.post(notices.note(f"Back in {stage.home.name}", reason))
        return at_home

    def _parse(self, line: str) -> tuple[str, dict[str, object]]:
        stage = self._stage
        return typed.parse(line, internals.synced_commands(stage.env), stage.resolve, strict=True)


def _refusal_in(answer: InteractionResult) -> str | None:
    for embed in answer.response.embeds if answer.response else ():
        if unmarked(embed.title or "") == notices.refusal("").title:
            return unmarked(embed.description or "")
    return None
