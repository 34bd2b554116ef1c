"""Whoever must act on a secret is called by a direct message, and nobody else is."""

import json

import aiohttp
import discord
import pytest

from tests.bot.table import Said
from tests.dice import hits

WATCH = "/dirtywork surveillance target:guard secret:yes"
WAITS = "A secret waits for you in **Glass Harbor**. Use `/party`"
SETTLED = "The GM has settled a secret in **Glass Harbor**. Use `/history show`"


def link(table, channel=None):
    return f" in https://discord.com/channels/{table.guild.id}/{(channel or table.channel).id}"


def last_message(person):
    return person.actor.user.dm_channel.history()[-1]


async def stop_these(person, message):
    return Said(await person.actor.user.click(message, label="Stop these"))


def muted(table):
    return [user for (user,) in table.query("SELECT id FROM documents WHERE kind = 'muted'")]


@pytest.fixture
def inboxes(table):
    """Gives the direct messages that have come since it was last called, without their link."""
    read = set()

    def unread():
        new = {}
        for name, person in table.people.items():
            for message in person.actor.user.dm_channel.history():
                if message.id not in read and not message.flags.ephemeral:
                    read.add(message.id)
                    new.setdefault(name, []).append(message.content.removesuffix(link(table)))
        return new

    return unread


async def first_wait(person):
    party = await person.run("/party")
    return await person.click(party, party.buttons[0])


async def test_a_secret_job_calls_whoever_is_next(table, gm, player, other, dice, inboxes):
    await player.run("/character share player:Olly")
    pinged = table.pinged()
    said = [await player.run(WATCH)]
    assert inboxes() == {"Gail": [WAITS]}
    said.append(job := await gm.click(await first_wait(gm), "Approve"))
    assert inboxes() == {"Pat": [WAITS], "Olly": [WAITS]}
    said.append(job := await gm.choose(job, "Mania", 1))
    assert inboxes() == {}
    said.append(await gm.click(job, "Veto"))
    assert inboxes() == {"Pat": [SETTLED], "Olly": [SETTLED]}
    await gm.confirm("/undo")
    assert inboxes() == {"Pat": [WAITS], "Olly": [WAITS]}

    dice.load(*hits(1, of=5))
    said.append(await other.click(await first_wait(other), "Roll"))
    assert inboxes() == {"Gail": [WAITS]}
    assert "to read" not in await other.run("/party")
    said.append(await gm.click(await first_wait(gm), "Seen"))
    assert inboxes() == {}

    job = await gm.run(f"{WATCH} modifier:-20 character:Vesna")
    assert inboxes() == {"Pat": [WAITS], "Olly": [WAITS]}
    dice.load(1)
    said.append(botched := await gm.click(job, "Roll"))
    assert "Lose Prowess" in botched.buttons
    # The job is settled and a dot is owed, but one message is enough.
    assert inboxes() == {"Pat": [WAITS], "Olly": [WAITS]}
    assert not any(one.public for one in said)
    assert table.pinged() == pinged


async def test_every_kind_of_secret_that_waits_calls(table, gm, player, other, dice, inboxes):
    await other.run("/character import tobias.yaml")
    await gm.run("/transgression 1 secret:yes character:Tobias")
    assert inboxes() == {"Olly": [WAITS]}
    dice.load(*hits(0, of=7))
    await other.click(await first_wait(other), "Roll degeneration")
    assert inboxes() == {"Gail": [WAITS]}

    dice.load(*hits(1, of=12))
    built = await other.run("/wonder build Lung axiom:exelixi rank:1 concealed:yes")
    assert "It has a fault" in built.private
    assert inboxes() == {"Gail": [WAITS]}
    await other.run("/wonder set Lung name:Gill")
    assert inboxes() == {}

    ring = "{name: Ring, axiom: katastrofi, rank: 1, concealed: yes, weapon: 1L}"
    mortal = f"name: Ada\ninspiration: 0\nwonders: [{ring}]"
    await other.run("/character import", file=("a.yaml", mortal.encode()))
    dice.load(9, 2)
    await gm.run("/battle start")
    await other.run("/battle join character:Ada")
    await player.run("/battle join")
    dice.load(2, 2)
    struck = await other.run("/battle attack Vesna weapon:Ring character:Ada")
    assert "Havoc" in struck.private
    assert inboxes() == {"Gail": [WAITS]}
    *_, redrawn, sent = table.env.http_requests
    assert (redrawn.method, sent.json["content"]) == ("PATCH", WAITS + link(table))


async def test_nobody_is_called_to_what_is_routine_or_kept_from_them(gm, player, dice, inboxes):
    dice.load(8, 8)
    await player.run("/roll 1 secret:gm")
    await player.run("/roll 1 secret:blind")
    await player.run("/dirtywork surveillance target:guard")
    await gm.run("/wonder build Lung axiom:epikrato rank:1 days:0 secret:yes character:Vesna")
    await gm.run("/character create Mole traits:inspiration 1")
    await gm.run("/wonder add Spur axiom:skafoi rank:1 form:grafted character:Mole")
    planned = await gm.run("/wonder install Spur patient:Vesna character:Mole")
    assert "Install Spur?" in planned.private
    await gm.run("/transgression 1 secret:yes character:Mole")
    assert inboxes() == {}


async def test_a_message_that_fails_is_only_noted(table, gm, player, inboxes, monkeypatch):
    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    closed = await player.run(WATCH)
    assert "awaiting the GM" in closed.private
    assert "could not send the GM a direct message" in closed.private

    async def cut_off(user):
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(table.env.bot, "create_dm", cut_off)
    approved = await gm.click(await first_wait(gm), "Approve")
    assert "could not send Dr. Vesna Halloran's player" in approved.private
    assert "Done, but not shown" not in approved
    assert inboxes() == {}


async def test_stop_these_holds_for_that_person_until_they_allow_them(table, gm, player, inboxes):
    await gm.run("/campaign gm Olly")
    await player.run(WATCH)
    assert inboxes() == {"Gail": [WAITS], "Olly": [WAITS]}
    message = last_message(gm)
    for _ in range(2):
        assert "Direct messages are off" in await stop_these(gm, message)
        assert muted(table) == [gm.id]

    await gm.confirm("/undo")
    await table.restart()
    await player.run(WATCH)
    assert inboxes() == {"Olly": [WAITS]}

    policy = await gm.run("/privacy")
    assert "Igor sends you none about Glass Harbor" in policy
    assert "Stop direct messages" in (await gm.click(policy, "Allow direct messages")).buttons
    assert muted(table) == []
    await player.run(WATCH)
    assert inboxes() == {"Gail": [WAITS], "Olly": [WAITS]}


async def test_the_choice_is_downloaded_and_erased(table, gm, player, inboxes):
    async def downloaded():
        _, data = await (await player.click(policy, "Download my data")).file()
        return json.loads(data)[0]["direct_messages"]

    policy = await player.run("/privacy")
    assert await downloaded() is True
    await player.click(policy, "Stop direct messages")
    assert await downloaded() is False
    unheard = await gm.run("/transgression 1 secret:yes character:Vesna")
    assert inboxes() == {}
    assert "Ask them to use /party" in unheard.private

    await player.click(await player.click(policy, "Erase my data"), "Confirm")
    assert str(player.id) not in "".join(table.stored())


async def test_a_button_that_outlives_its_campaign_stores_nothing(table, gm, player):
    await player.run(WATCH)
    message = last_message(gm)
    await gm.confirm("/campaign delete")
    await table.refuses(stop_these(gm, message), "cannot find that campaign")
    assert "Stop direct messages" not in (await gm.run("/privacy")).buttons

    await table.env.bot.store.release(table.guild.id)
    table.file.unlink()
    await table.refuses(stop_these(gm, message), "cannot find that campaign")
    assert not table.file.exists()


async def test_a_player_is_not_sent_to_the_gms_own_room(table, gm, player):
    overwrites = {
        table.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        gm.actor: discord.PermissionOverwrite(view_channel=True),
    }
    room = table.guild.create_text_channel("room", overwrites=overwrites)
    annex = table.guild.create_text_channel("annex")
    await gm.run("/campaign use Glass Harbor", channel=room)
    await gm.run("/campaign use Glass Harbor", at=annex)
    await gm.run("/transgression 1 secret:yes character:Vesna", at=annex)
    assert last_message(player).content == WAITS + link(table, annex)
    await gm.run(f"{WATCH} character:Vesna", at=room)
    assert last_message(player).content == WAITS + link(table)


async def test_a_machine_that_would_not_get_the_press_offers_no_button(
    table, gm, player, monkeypatch
):
    monkeypatch.setattr(table.env.bot, "shard_ids", [1])
    await player.run(WATCH)
    assert not last_message(gm).components
    assert "To stop these, use `/privacy`" in last_message(gm).content
