"""The demo's server: one channel, a GM and a player, who can run commands typed whole."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any, Literal

import discord
from discord import AppCommandOptionType, ButtonStyle
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, SetupError

from bot.cards import common, render
from bot.cards.card import Button, Card, to
from bot.demo import internals, typed
from bot.dice import fair_die
from rules import names
from rules.errors import RuleError

SHEETS = files("bot.demo") / "sheets"

SetUp = Callable[["Stage"], Awaitable[None]]
Scene = Callable[["Stage", "Visitor"], Awaitable[InteractionResult]]


class DemoDice:
    """Fair, but for the faces loaded to set the demo's story up."""

    def __init__(self) -> None:
        self._loaded: deque[int] = deque()

    def load(self, faces: Iterable[int]) -> None:
        self._loaded.extend(faces)

    def __call__(self, sides: int) -> int:
        return self._loaded.popleft() if self._loaded else fair_die(sides)


@dataclass(frozen=True)
class Tour:
    """A card whose buttons play scenes."""

    card: Card
    scenes: Mapping[str, Scene]


def typing(line: str, by: Literal["gm", "player"] | None = None) -> Scene:
    """A scene of one command, typed by the GM or the player, or else by whoever clicks."""

    async def scene(stage: Stage, visitor: Visitor) -> InteractionResult:
        return await (getattr(stage, by) if by else visitor).run(line)

    return scene


def within(campaign: str, set_up: SetUp, scenes: Mapping[str, Scene]) -> dict[str, Scene]:
    """The scenes, each first giving the channel back to their campaign."""

    async def play(scene: Scene, stage: "Stage", visitor: "Visitor") -> InteractionResult:
        await stage.enter(campaign, set_up)
        return await scene(stage, visitor)

    return {label: partial(play, scene) for label, scene in scenes.items()}


class Stage:
    def __init__(self, env: Env, dice: DemoDice, welcome: Tour) -> None:
        self.env = env
        self.dice = dice
        self.welcome = welcome
        self.scenes: dict[str, Scene] = {}
        self._campaigns: list[str] = []
        guild = env.create_guild("Igor's laboratory")
        self.channel = guild.create_text_channel(
            "glass-harbor", topic="Paste any command from the manual. Say help for the welcome."
        )
        self.gm, self.player = (
            Visitor(self, guild.add_member(env.create_user(name))) for name in ("GM", "Player")
        )

    async def enter(self, campaign: str, set_up: SetUp) -> None:
        """Give the channel to a campaign. The first time, `set_up` creates and furnishes it."""
        if self._campaigns[-1:] == [campaign]:
            return
        if campaign in self._campaigns:
            await self.gm.run(f"/campaign use {campaign}")
        else:
            if self._campaigns:
                await self.gm.run("/campaign release")
            await set_up(self)
        self._campaigns.append(campaign)
        self.clear()

    async def offer(self, tour: Tour) -> None:
        actions = {label: names.squash(tour.card.title + label) for label in tour.scenes}
        self.scenes |= {actions[label]: scene for label, scene in tour.scenes.items()}
        buttons = (
            Button(label, to(action), ButtonStyle.primary) for label, action in actions.items()
        )
        await self.post(tour.card.with_controls(*buttons))

    async def post(self, card: Card) -> discord.Message:
        embed, _ = render.embed_and_files(card)
        channel = self.env.bot.get_partial_messageable(self.channel.id)
        return await channel.send(embed=embed, view=render.view(card.controls, campaign=0))

    def clear(self) -> None:
        """Take the set-up's messages away, so that the visitor starts on a clean page."""
        for viewer in (self.gm, self.player):
            for message in self.channel.history(viewer=viewer):
                self.env.backend.delete_message(self.channel.id, message.id)

    def resolve(self, kind: AppCommandOptionType, text: str) -> object:
        if kind is AppCommandOptionType.attachment:
            sheet = names.find(text, SHEETS.iterdir(), "example sheet", lambda file: file.name)
            return sheet.name, sheet.read_bytes()
        if kind is AppCommandOptionType.channel:
            return self.channel
        return names.find(text, (self.gm, self.player), "person", lambda person: person.name)


class Visitor(MemberActor):
    """The page posts a pasted command as chat, and knows nothing of the welcome's buttons."""

    def __init__(self, stage: Stage, member: MemberActor) -> None:
        super().__init__(stage.env, member.guild, member.user)
        self._stage = stage

    async def run(self, line: str) -> InteractionResult:
        stage = self._stage
        name, options = typed.parse(line, internals.synced_commands(stage.env), stage.resolve)
        return await self.slash(stage.channel, name, **options)

    async def send(self, channel: ChannelHandle, content: str = "", **more: Any) -> discord.Message:
        message = await super().send(channel, content, **more)
        if names.squash(content) == "help" and not content.startswith("/"):
            await self._stage.offer(self._stage.welcome)
        try:
            for line in content.splitlines():
                if line.strip().startswith("/"):
                    await self.run(line)
        except (RuleError, SetupError) as error:
            await self._stage.post(common.refusal(str(error)).but(footer=""))
        return message

    async def click(
        self, message: Any, *, label: str | None = None, custom_id: str | None = None
    ) -> InteractionResult:
        if scene := self._stage.scenes.get((custom_id or "").partition(":")[0]):
            return await scene(self._stage, self)
        return await super().click(message, label=label, custom_id=custom_id)
