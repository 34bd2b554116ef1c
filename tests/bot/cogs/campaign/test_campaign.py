import discord
import pytest


async def test_threads_forum_posts_and_categories_inherit_a_campaign(table, gm, player):
    admin = table.join("Ada", manage_channels=True)
    await gm.run("/campaign gm Ada")
    category, forum = (
        table.guild.create_category("games"),
        table.guild.create_forum_channel("posts"),
    )
    inside = table.guild.create_text_channel("inside", category=category)
    await table.refuses(player.run("/character show", at=inside), "this channel has none")
    await table.refuses(gm.run("/campaign use Glass", channel=category), "Manage Channels")
    await admin.run("/campaign use Glass", channel=category)
    await gm.run("/campaign use Glass", channel=forum)
    for place in (table.thread(table.channel), table.thread(forum), inside, table.thread(inside)):
        assert "Vesna" in await player.run("/character show", at=place)
    await table.refuses(player.run("/campaign create Mine", at=inside), "take a channel from it")


async def test_one_person_has_a_character_in_each_campaign(table, player, other, dice):
    annex = table.guild.create_text_channel("annex")
    await other.run("/campaign create Second", at=annex)
    await player.run("/character create Ada traits:wits 1", at=annex)
    dice.load(2, 2, 2, 2)
    assert "Dr. Vesna Halloran" in await player.run("/roll wits")
    assert "Ada" in await player.run("/roll wits", at=annex)
    await table.refuses(table.gm.run("/next scene", at=annex), "Only a GM of Second")


async def test_taking_a_channel_needs_its_gm_or_manage_server(table, gm, other):
    annex = table.guild.create_text_channel("annex")
    await other.run("/campaign create Second", at=annex)
    await table.refuses(other.run("/campaign use Second"), "Only a GM of Glass Harbor")
    await table.refuses(gm.run("/campaign create Third"), "already belongs to Glass Harbor")
    await other.run("/campaign gm Gail", at=annex)
    await gm.run("/campaign use Second")
    assert "Second" in await gm.run("/campaign show")
    await gm.run("/campaign release")
    await table.refuses(gm.run("/campaign show"), "has none")
    await gm.run("/campaign use Glass Harbor")
    assert "1 character" in await gm.run("/campaign show")


async def test_binding_needs_a_channel_one_can_write_in(table, gm):
    silent = {table.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = table.guild.create_text_channel("news", overwrites=silent)
    await table.refuses(gm.run("/campaign use Glass", channel=news), "can write in")
    await table.refuses(gm.run("/campaign create News", at=news), "can write in")


async def test_campaign_names_are_distinct(table, other):
    annex = table.guild.create_text_channel("annex")
    await table.refuses(other.run("/campaign create glass harbor", at=annex), "Pick another name")


async def test_gms_by_role_and_never_none(table, gm):
    role = table.guild.create_role("Storytellers")
    teller = table.join("Tess", role)
    await table.refuses(gm.run("/campaign gm Gail remove:yes"), "needs a GM")
    await gm.run("/campaign gm", who=role)
    await teller.run("/campaign gm Gail remove:yes")
    assert "scene 2" in await teller.run("/next scene")
    await table.refuses(gm.run("/next scene"), "Only a GM")


async def test_manage_server_acts_in_the_open_and_sees_no_secrets(table, gm):
    admin = table.join("Ada", manage_guild=True)
    await gm.run("/character create Villain traits:wits 5")
    await table.refuses(admin.run("/character show Villain"), "no character called")
    assert "now a GM" in (await admin.run("/campaign gm Olly")).public
    assert "Campaign deleted" in (await admin.confirm("/campaign delete")).public
    assert table.query("SELECT * FROM history") == table.query("SELECT * FROM documents") == []


async def test_deleting_can_be_cancelled(table, gm):
    question, before = await gm.run("/campaign delete"), table.stored()
    assert "Nothing was changed" in await gm.click(question, "Cancel")
    assert table.stored() == before


async def test_the_clock(table, gm):
    await gm.run("/character create Villain traits:genius, mania 1")
    assert "chapter 1, day 1, scene 2" in await gm.run("/next scene")
    day = await gm.run("/next day")
    assert "chapter 1, day 2, scene 3" in day
    assert "Dr. Vesna Halloran: Mania 12 → 13" in day
    assert "Villain" not in day
    assert "2/10" in await gm.run("/character show Villain")
    assert "chapter 2, day 2, scene 1" in await gm.run("/next chapter")


async def test_a_thread_can_have_a_scene_of_its_own(table, gm, player):
    thread = table.thread(table.channel)

    async def scenes():
        cards = [await player.run("/character show", at=at) for at in (table.channel, thread)]
        return [int(card.text.rpartition("scene ")[2]) for card in cards]

    await gm.run("/next scene here:yes", at=thread)
    assert await scenes() == [1, 2]
    await gm.run("/next scene")
    assert await scenes() == [3, 2]
    await gm.run("/next scene", at=thread)
    assert await scenes() == [4, 4]
    await gm.run("/next scene here:yes", at=thread)
    await gm.run("/next day")
    assert await scenes() == [6, 6]


async def test_house_rules_change_play_and_go_back(table, gm, player):
    assert "not the book's word" in (await player.run("/campaign rules")).private
    changed = await gm.run("/campaign rules mania_per_turn value:1 1 1 1 1, 1, 1, 1, 1, 1")
    assert "House rule changed" in changed.public
    await table.refuses(player.run("/mania spend 2"), "at most 1 Mania")
    await gm.run("/campaign rules mania per turn value:default")
    assert "12 → 10" in await player.run("/mania spend 2")
    offered = await gm.suggestions("campaign rules", "value", setting="battle_push")
    assert offered == ["successes", "margin", "default"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("setting:batle_push value:margin", "Did you mean battle_push?"),
        ("setting:battle_push value:most", "successes or margin"),
        ("setting:announce_edits value:maybe", "on or off"),
        ("setting:mania_max value:1, 2", "at least 10 entries"),
        ("setting:daily_mania value:-1", "at least 0"),
        ("value:on", "which setting"),
    ],
)
async def test_bad_house_rules(table, gm, options, cause):
    await table.refuses(gm.run(f"/campaign rules {options}"), cause)
