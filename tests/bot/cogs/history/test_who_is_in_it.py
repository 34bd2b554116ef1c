import csv
import io

from tests.dice import hits


async def test_an_entry_is_under_everyone_in_it_even_after_a_move(table, gm, other, dice):
    await other.run("/character import tobias.yaml")
    await other.run("/character create Ada traits:wits 1")
    dice.load(*hits(0, of=3))
    await gm.run("/roll 2 versus:1 character:Tobias opponent:Vesna")
    annex = table.guild.create_text_channel("annex")
    file = await (await gm.run("/campaign export")).file()
    await gm.run("/campaign import name:Copy", at=annex, file=file)
    for channel in table.channel, annex:
        shown = [
            "a tie" in await gm.run(f"/history show character:{name}", at=channel)
            for name in ("Tobias", "Vesna", "Ada")
        ]
        assert shown == [True, True, False]


async def test_a_micronauts_round_is_under_the_whole_party(server, gm, player, other, dice):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run("/persona create Kessa traits:strength D6, duel D6")
    await other.run("/persona create Brakk traits:strength D6, duel D6")
    await gm.run("/micro battle 1d4")
    for person in player, other:
        await person.run("/micro join")
    dice.load(6, 6, 6, 6, 1)
    await gm.run("/micro round")
    for name in "Kessa", "Brakk":
        assert "round 1" in await gm.run(f"/history show character:{name}")


async def test_the_spreadsheet_says_who_each_person_is(table, gm, player):
    await player.run("/mania spend 1")
    _, data = await (await player.run("/history export")).file()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["who"] for row in rows] == ["the GM", *["player of Dr. Vesna Halloran"] * 2]


async def test_a_setting_that_is_turned_off_is_not_described_as_on(table, gm):
    off = await gm.run("/campaign rules bound_mania value:off")
    assert "No longer in force: Each wonder lowers" in off
    assert "No longer" not in await gm.run("/campaign rules bound_mania value:on")
