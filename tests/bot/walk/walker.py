"""Plays a script as everyone, and presses every control that turns up."""

import re
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from operator import methodcaller

from simcord.backend import serializers

from tests.bot.table import Said, components
from tests.bot.walk.script import ANY_GM, ANYONE, AS_GM, CONTROLS, GM, HIDDEN, OWNER
from tests.bot.walk.scripts import FEATURES

RIGHTS = {
    action: right
    for controls in (CONTROLS, *(feature.CONTROLS for feature in FEATURES.values()))
    for right, actions in controls.items()
    for action in actions.split()
}
TEXT_BOX, LABEL = 4, 18
CLICK, SUBMISSION = 3, 5


class LevelDice:
    face = 2

    def __call__(self, sides):
        return min(self.face, sides)


def steps(script):
    for line in filter(None, script.splitlines()):
        right, face, text = re.fullmatch(r"(\w+) +(?:(\d+) )?(.+)", line).groups()
        yield right, int(face or 2), text


def was_refused(said):
    return "Igor can't do that" in said.private


def unnamed_people(said):
    """What a client with no cache would show as only an id: a mention with no words before it."""
    embeds = [embed for message in said.messages for embed in message.embeds]
    texts = [embed.description or "" for embed in embeds]
    texts += [field.value for embed in embeds for field in embed.fields]
    rest = re.sub(r"\\.|\w]\(\S+/users/(\d+)\) \(<@\1>\)", "", "\n".join(texts))
    return re.findall(r"<@!?\d+>|<person ", rest)


RETYPED = {"name": "Renamed", "pasted": "Wits 3, Grit 3", "about": "Reworded"}


@dataclass(frozen=True)
class Control:
    """A button, menu or form, which can be sent by anyone, even one who cannot see its card."""

    server: object
    kind: int
    data: dict
    message: dict | None
    label: str | None = None

    @property
    def action(self):
        return self.data["custom_id"].partition(":")[0]

    async def send(self, person):
        source = (
            {"extra": {"message": self.message}, "source_message_id": int(self.message["id"])}
            if self.message
            else {}
        )
        channel = self.server.channel
        return Said(
            await person.actor._dispatch_interaction(self.kind, channel, self.data, **source)
        )


def controls_on(server, said, origin=None):
    """A menu gets each of its last two options, and a form a 1 in any box that needs filling."""
    if form := said.result.modal:
        boxes = []
        for box in _inputs(form):
            value = (said.boxes | RETYPED)[box["custom_id"]]
            filled = (
                {"value": value or "1" * box["required"]}
                if box["type"] == TEXT_BOX
                else {"values": value}
            )
            boxes.append(
                {
                    "type": LABEL,
                    "component": {"custom_id": box["custom_id"], "type": box["type"], **filled},
                }
            )
        yield Control(
            server, SUBMISSION, {"custom_id": form["custom_id"], "components": boxes}, origin
        )
    backend = server.env.backend
    for message in said.messages:
        payload = dict(
            serializers.message_payload(
                backend, backend.get_message(message.channel_id, message.id)
            )
        )
        for one in components(message):
            data = {"custom_id": one["custom_id"], "component_type": one["type"]}
            choices = [{"values": [option["value"]]} for option in one.get("options", [])[-2:]]
            for values in [] if one.get("disabled") else choices or [{}]:
                yield Control(server, CLICK, data | values, payload, one.get("label"))


def _inputs(form):
    return [label["component"] for label in form["components"]]


def _nonsense(box):
    """As long as a box can hold, with all that markdown or trimming could spoil."""
    if box["type"] != TEXT_BOX:
        return [box["options"][-1]["value"]]
    return f"{box['custom_id']}:  *Sceince* \\ `3` é😀 ".ljust(4000, "?")


def _layout(form):
    """All of a form but what is filled in."""
    labels = [(one["label"], one.get("description")) for one in form["components"]]
    boxes = [
        (box.get("style"), box["required"], [one["label"] for one in box.get("options", [])])
        for box in _inputs(form)
    ]
    return form["title"], form["custom_id"], labels, boxes


@contextmanager
def snapshot(server):
    """Gives a function that puts the database back as it is now."""
    with (
        closing(sqlite3.connect(":memory:")) as kept,
        closing(sqlite3.connect(server.file)) as live,
    ):
        live.backup(kept)
        yield lambda: kept.backup(live)


@dataclass
class Walker:
    """`player` owns the characters. The strangers are another player, and another campaign's GM."""

    server: object
    strangers: list
    reword: object
    commands: set = field(default_factory=set)
    controls: set = field(default_factory=set)

    async def walk(self, script):
        buttons = {}
        for right, face, text in steps(script):
            self.server.dice.face = face
            if text.startswith("/"):
                line = self.reword(text)
                said = await self._attempt(right, methodcaller("run", line), text)
                self.commands.add(self.server.command_in(line))
            else:
                said = await self._attempt(right, buttons[text].send, text)
            # A refusal with buttons only asks which reading was meant.
            assert said.buttons or not was_refused(said), (text, said)
            buttons = {control.label: control for control in controls_on(self.server, said)}
            await self._explore(said)

    async def _attempt(self, right, act, what):
        """Everyone without the right is refused. Then someone with it does the thing."""
        server = self.server
        for person in {
            GM: [server.player, *self.strangers],
            OWNER: self.strangers,
            AS_GM: self.strangers,
            ANYONE: [],
            ANY_GM: [],
        }[right]:
            before = server.state()
            said = await act(person)
            assert was_refused(said), (what, said)
            assert not said.public, (what, said)
            assert server.state() == before, what
            self._check(said, what, is_gm=False)
        said = await act(server.gm if right in {GM, AS_GM, ANY_GM} else server.player)
        self._check(said, what, is_gm=right in {GM, AS_GM, ANY_GM})
        return said

    async def _explore(self, said, origin=None):
        tried = set(self.controls)
        for control in list(controls_on(self.server, said, origin)):
            # A menu's options can lead to different places.
            if control.action in (tried if "values" in control.data else self.controls):
                continue
            if control.kind == SUBMISSION:
                await self._refuse_and_correct(said, control)
            with snapshot(self.server) as restore:
                answer = await self._attempt(RIGHTS[control.action], control.send, control.action)
                if was_refused(answer):
                    answer = await control.send(self.server.gm)
                # Only if someone can use it do the refusals above prove anything.
                if not was_refused(answer):
                    self.controls.add(control.action)
                    await self._explore(answer, control.message)
                restore()

    async def _refuse_and_correct(self, form, control):
        """A refused form opens again as typed, and then does what it would have done at first."""
        server, what = self.server, control.action
        opener = form.result._interaction.user_id
        author = next(one for one in server.people.values() if one.id == opener)
        typed = {box["custom_id"]: _nonsense(box) for box in _inputs(form.result.modal)}
        if not any(isinstance(value, str) for value in typed.values()):
            return  # It has only menus, so nothing in it can be wrong.
        with snapshot(server) as restore:
            refusal = await server.refuses(author.submit(form, typed), "")
            reopened = await author.click(refusal, "Correct it")
            assert reopened.boxes == typed, what
            assert _layout(reopened.result.modal) == _layout(form.result.modal), what
            [on_refusal] = controls_on(server, refusal)
            assert was_refused(await on_refusal.send(self.strangers[0])), what
            corrected = await replace(control, message=on_refusal.message).send(author)
            restore()
            at_first = await control.send(author)
            assert was_refused(corrected) == was_refused(at_first), (what, corrected)
            assert bool(corrected.public) == bool(at_first.public), (what, corrected)
            restore()
        self.controls.add(on_refusal.action)

    def _check(self, said, what, *, is_gm):
        assert "Discord would not take" not in said, (what, said)
        assert not unnamed_people(said), (what, said)
        assert HIDDEN not in (said.public if is_gm else said.text), (what, said)
