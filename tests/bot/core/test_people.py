"""A card names people in words, so a client that has not cached them can still read it."""

from types import SimpleNamespace

import discord
import pytest

from tests.bot.walk.walker import unnamed_people


def link(label, person):
    return f"[{label}](https://discord.com/users/{person.id})"


async def test_those_whom_the_interaction_carries_go_by_name(table, gm, player, other):
    assert f"{link('@Olly', other)} is now a GM" in await gm.run("/campaign gm Olly")
    assert f"{link('@Olly', other)} may play" in await player.run("/character share Olly")
    asked = await player.run("/character give Olly")
    assert f"belong to {link('@Olly', other)}" in asked
    given = await player.click(asked, "Confirm")
    assert f"{link('@Olly', other)} plays them now" in given.public
    assert f"{link('@Gail', gm)} deleted it" in await gm.confirm("/campaign delete")


async def test_a_name_stays_text_and_is_not_stored(table, player):
    table.join("*[x](y)<person 5 >")
    odd = table.people["*[x](y)<person 5 >"]
    asked = await player.run("/character give", player=odd.actor)
    given = await player.click(asked, "Confirm")
    [embed] = given.messages[-1].embeds
    assert embed.description == link(r"@\*\[x\](y)\<person 5 >", odd) + " plays them now."
    assert "[x]" not in "".join(table.stored())


async def test_others_go_by_their_part_and_never_by_a_hidden_character(
    table, gm, player, other, dice
):
    await gm.run("/character create Moriarty traits:wits 1")
    await player.run("/character share Olly")
    dice.load(2, 2, 2)
    for person in gm, player, other:
        await person.run("/roll 1")
    nia = table.join("Nia")
    stats = await nia.run("/history stats")
    assert link("The GM", gm) in stats
    assert link("Dr. Vesna Halloran's player", player) in stats
    assert link("Dr. Vesna Halloran's second player", other) in stats
    assert "<@" not in stats
    assert f"by {link('the GM', gm)}" in await nia.run("/history show entry:1")

    await player.confirm("/character give")
    stats = await gm.run("/history stats")
    assert f"{link('Someone', player)} (<@{player.id}>)" in stats
    assert "Vesna" not in stats


async def test_a_list_of_people_keeps_the_mention_after_the_words(table, gm, player, other):
    listed = await other.run("/character list")
    assert f"Halloran · {link('their player', player)} (<@{player.id}>)" in listed
    assert f"GMs {link('a GM', gm)} (<@{gm.id}>)" in await other.run("/campaign show")


@pytest.mark.parametrize(
    ("text", "is_caught"),
    [
        ("<@7> plays them", True),
        ("<person 7 >", True),
        ("[a GM](https://discord.com/users/8) (<@7>)", True),
        ("[a GM](https://discord.com/users/7) (<@7>)", False),
        (r"typed \<@7>, and the role <@&7>", False),
    ],
)
def test_the_walks_check(text, is_caught):
    for embed in discord.Embed(description=text), discord.Embed().add_field(name="A", value=text):
        said = SimpleNamespace(messages=[SimpleNamespace(embeds=[embed])])
        assert bool(unnamed_people(said)) == is_caught
