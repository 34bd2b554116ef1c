import csv
import io
import json

from bot.core.cards.footers import entry_in
from rules.campaign import Campaign

BOTH = "chapter 2 “Low Tide”, scene 2 “The Docks”"


def campaign(table):
    [(body,)] = table.query("SELECT body FROM documents WHERE kind = 'campaign'")
    return Campaign.model_validate_json(body)


async def exported(person, form):
    return (await (await person.run(f"/history export {form}")).file())[1].decode("utf-8-sig")


async def test_many_days_are_one_new_scene(table, gm):
    await gm.run("/next day count:14")
    clock = campaign(table).clock
    assert (clock.day, clock.scene) == (15, 2)


async def test_titles_are_on_cards_in_the_history_and_in_exports(table, gm, player):
    await gm.run("/next chapter title:Low Tide")
    assert "A new scene: The Docks" in await gm.run("/next scene title:The Docks")
    await table.restart()
    [card] = (await player.run("/mania spend 1")).messages
    assert card.embeds[0].footer.text == f"Glass Harbor · {BOTH} · #5"
    assert entry_in(card.embeds[0].footer.text, campaign(table)) == 5

    assert "chapter 2 “Low Tide”, scene 3 ·" in await gm.run("/next scene")
    assert [one.text for one in campaign(table).titles] == ["Low Tide"]
    await gm.run("/next chapter")
    assert not campaign(table).titles

    assert BOTH[1:] in await player.run("/history show kind:points")
    assert BOTH in await player.run("/history show entry:5")
    markdown = await exported(player, "markdown")
    assert "## Chapter 2 “Low Tide”\n" in markdown
    assert "### Scene 2 “The Docks”\n" in markdown
    rows = list(csv.DictReader(io.StringIO(await exported(player, "csv"))))
    for row in rows[4], json.loads(await exported(player, "json"))[4]:
        assert (row["chapter_title"], row["scene_title"]) == ("Low Tide", "The Docks")


async def test_an_undone_title_is_gone(table, gm, player):
    await gm.run("/next scene title:The Docks")
    await gm.confirm("/undo")
    await gm.run("/next scene")
    assert "Docks" not in await player.run("/mania spend 1")
    assert "Docks" not in await player.run("/history show kind:points")
    assert "Docks" not in await exported(player, "markdown")


async def test_a_title_given_out_of_sight_stays_there(table, gm, player, other, dice):
    call = await gm.run("/call 1")
    aside = table.thread(table.channel, gm, player)
    await gm.run("/next scene title:Betrayal", at=aside)
    party = await player.run("/party", at=aside)
    assert "Betrayal" in party
    dice.load(8)
    await player.click(await player.click(party, party.buttons[0]), "Roll")

    assert "Betrayal" not in call
    assert "Betrayal" not in await player.run("/mania spend 1")
    assert "Betrayal" not in await other.run("/history show")
    assert "Betrayal" not in await exported(other, "csv")
