import pytest

from rules.genius.game import GENIUS
from rules.genius.sheet.sheet import Sheet
from rules.reading import sheets


async def exported(person, name):
    reply = await person.run(f"/character export character:{name}")
    return sheets.read_file((await reply.file())[1], GENIUS).sheet


@pytest.mark.parametrize(
    ("traits", "kind", "inspiration", "mania"),
    [
        ("wits 2", "mortal", 0, 0),
        ("inspiration 2", "genius", 2, 12),
        ("automata 1", "genius", 1, 10),
        ("catalyst Neid", "genius", 1, 10),
        ("creature, speed 16", "creature", 0, 0),
        ("kind mane, mania_max 6", "mane", 0, 6),
        ("clockstopper, inspiration 3", "clockstopper", 3, 0),
        ("beholden", "beholden", 0, 0),
    ],
)
async def test_the_kind_of_an_npc(table, gm, traits, kind, inspiration, mania):
    reply = await gm.run(f"/character create Rex traits:{traits}")
    assert ("Made a mortal" in reply) == (kind == "mortal")
    sheet = await exported(gm, "Rex")
    assert (sheet.kind, sheet.inspiration, sheet.mania) == (kind, inspiration, mania)


async def test_a_player_makes_a_genius_but_imports_a_mortal(table, other):
    await other.run("/character create Ada traits:wits 2")
    assert (await exported(other, "Ada")).kind == "genius"
    table.files["cop.yaml"] = b"name: Cop\nattributes: {wits: 3}"
    assert "Made a mortal" in await other.run("/character import cop.yaml")
    assert (await exported(other, "Cop")).kind == "mortal"


@pytest.mark.parametrize(("inspiration", "kind"), [(0, "mortal"), (2, "genius")])
def test_a_stored_sheet_without_a_kind(inspiration, kind):
    stored = f'{{"inspiration": {inspiration}, "catalyst": "Neid"}}'
    assert Sheet.model_validate_json(stored).kind == kind


async def test_a_change_of_kind_takes_its_mania_along(table, player):
    await player.run("/character set mortal")
    sheet = await exported(player, "Vesna")
    assert (sheet.inspiration, sheet.mania) == (0, 0)
    await table.refuses(player.run("/character set mania_max 5"), "Only a genius, a mane")
    await table.refuses(player.run("/character set speed 16"), "Speed comes from")
    await table.refuses(player.run("/character set genius, inspiration 0"), "at least")
    assert "mortal → genius" in (await player.run("/character set inspiration 1")).public


async def test_a_dogs_speed_is_read_from_a_stat_block_and_wounds_lower_it(table, gm):
    table.files["dog.txt"] = b"Name: Dog\nKind: creature\nStamina 3, Wits 4\nSpeed: 14"
    await gm.click(await gm.run("/character import dog.txt"), "Confirm")
    await gm.run("/character set lethal 6")
    assert "Speed 13" in await gm.run("/character show")
    assert (await exported(gm, "Dog")).speed == 14


@pytest.mark.parametrize(("kind", "havoc"), [("wits 2", True), ("creature", False)])
async def test_only_a_mortal_rolls_havoc(table, gm, player, dice, kind, havoc):
    await gm.run(f"/character create Cop traits:{kind}")
    await player.run("/wonder add Raygun axiom:katastrofi rank:1")
    await gm.run("/wonder lend Raygun to:Cop character:Vesna")
    dice.load(*[8] * (1 + 2 * havoc))
    assert ("Havoc" in await gm.run("/wonder use Raygun pool:2 character:Cop")) == havoc


@pytest.mark.parametrize("then", ["/damage 1 kind:lethal", "/heal 1"])
async def test_stable_lasts_until_they_are_hurt_or_no_longer_dying(table, gm, then):
    await gm.run("/character create Cop traits:stamina 2")
    await table.refuses(gm.run("/character set stable"), "dying")
    await gm.run("/character set lethal 7, stable")
    assert "but stable" in await gm.run("/character show")
    await gm.run(then)
    assert not (await exported(gm, "Cop")).stable


async def test_a_retired_character_leaves_the_party(table, gm, player, other):
    await other.run("/character create Ada traits:willpower 0, retired")
    await gm.run("/xp award 3")
    await gm.run("/damage 1 kind:lethal character:all")
    await gm.run("/next day")
    sheet = await exported(other, "Ada")
    assert (sheet.experience, sheet.damage.total, sheet.willpower) == (0, 0, 0)
    assert "Ada" not in await gm.run("/party")
    assert "Ada" not in await gm.run("/call wits")
    assert "retired" in await player.run("/character list")
    assert "Retired" in (await other.run("/character set no retired, name Bea")).public
    assert "Bea" in await gm.run("/party")


async def test_a_persona_retires_and_is_renamed(server, gm, player):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run("/persona create Brakk traits:duel D8")
    await player.run('/persona set grit 2, name "Brakk, Elder", retired')
    assert "Brakk, Elder" in await player.run("/persona list")
    assert "Brakk" not in await gm.run("/party")
