import pytest

from tests.dice import hits
from tests.rules.genius.lab import TOBIAS_FILE


async def test_tobias_shows_whole_and_reads_back(lab, player):
    sheet = await player.run("/character show")
    assert "bound in wonders 7 of 12" in sheet
    assert "4/5" in sheet
    await player.click(sheet, "Page ▶")
    for fact in (
        "Second Heart",
        "internalized, not installed",
        "Faults: Hums near cats",
        "Brass Hounds ×2",
        "Automata 2 + Exelixi 1",
        "Leyden Flask · Mania 9/10",
        "Surgical kit",
        "Life span\n+40 years",
    ):
        assert fact in sheet.private

    exported = await (await player.run("/character export")).file()
    assert "already matches" in await player.run("/character import", file=exported)


@pytest.mark.parametrize("command", ["/character show", "/wonder list"])
async def test_sixty_wonders_are_all_reachable(lab, player, command):
    names = [f"The {n:02} Remarkably Long-Winded Engine of Considerable Menace" for n in range(60)]
    entries = "".join(f"  - {{name: {name}, axiom: skafoi, rank: 5}}\n" for name in names)
    data = TOBIAS_FILE.replace(b"wonders:\n", f"wonders:\n{entries}".encode())
    await player.click(await player.run("/character import", file=("t.yaml", data)), "Confirm")
    page, seen = await player.run(command), ""
    while (seen := seen + page.text) and "Brass Hounds" not in page:
        await player.click(page, "Page ▶")
    assert all(name in seen for name in names)
    assert len(await player.suggestions("wonder use", "wonder")) == 25


async def test_adding_setting_and_removing(lab, player, other):
    added = await player.run(
        "/wonder add **Ray axiom:katastrofi rank:2 support:Skafoi 2 faults:Drips"
    )
    assert "**Ray added (Katastrofi 2 + Skafoi 2, Size 1)" in added.public
    assert "Drips" in added.private
    assert "Drips" not in added.public
    assert "Mania 4 → 3" in added.private
    assert "Rank 2 → 3" in (await player.run("/wonder set ray rank:3")).public
    swapped = await player.run("/wonder set ray faults:Squeals, Sulks")
    assert "Faults 1 → 2 (changed)" in swapped.public
    assert "Squeals" not in swapped.public
    assert "Faults: Squeals; Sulks" in await player.run("/wonder list")
    await player.confirm("/wonder remove ray")
    assert "Ray" not in await player.run("/wonder list")
    assert "Drips" not in await other.run("/history show")


async def test_a_concealed_wonder_is_never_named_in_the_open(lab, player, other, gm, dice):
    said = [await player.run("/wonder add Poison Ring axiom:exelixi rank:1 concealed:yes")]
    dice.load(*hits(1, 12))
    said.append(await player.run("/wonder build Poison Pen axiom:exelixi rank:1 concealed:yes"))
    assert "is at work on a wonder" in said[-1].public
    assert said[-1].messages[0].ephemeral
    said.append(await player.run("/wonder use Poison Ring"))
    dice.load(*[8] * 7)
    said.append(await gm.run("/damage 8 kind:aggravated character:Tobias"))
    assert "Aether Goggles is orphaned" in said[-1].public
    assert not any("Poison" in one.public for one in said)
    for number in range(1, 10):
        assert "Poison" not in await other.run(f"/history show entry:{number}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/wonder add second heart axiom:skafoi rank:1", "already has something called"),
        ("/wonder add X axiom:skafoi rank:1 support:luck 2", "no Axiom called 'luck'"),
        ("/wonder add X axiom:skafoi rank:1 support:exelixi 9", "Exelixi can be at most 5"),
        ("/wonder set Second Heart installed:yes", "Only a GM"),
        ("/wonder use Second Heart", "not in the body yet"),
        ("/wonder build X axiom:exelixi rank:1 modifier:3", "Only a GM"),
        ("/wonder build X axiom:exelixi rank:1 secret:yes", "Only a GM"),
        ("/wonder list character:Vesna", "is not yours"),
        ("/capacitor add Jar size:0 mania:4", "holds at most 3"),
        ("/gear remove anvil", "no gear called"),
    ],
)
async def test_refusals(lab, player, line, cause):
    await lab.refuses(player.run(line), cause)


async def test_encumbrance_reaches_pools_defense_and_speed(lab, gm, player, dice):
    assert "Encumbrance is off" in await player.run("/gear list")
    await gm.run("/campaign rules setting:encumbrance value:on")
    assert "Load 11.5: Heavily Encumbered" in await player.run("/gear add Apron size:6")
    assert "Defense 1 · Initiative +3 · Speed 5" in await player.run("/character show")
    dice.load(*hits(1, 3))
    assert "encumbrance −1 = 3 dice" in await player.run("/roll dex+athletics")
    assert "Load 8.5: Encumbered" in await player.run("/gear wear apron")
    assert "Load 6.5: Unencumbered" in await player.run("/gear wear leyden how:left behind")
    assert "Aether Goggles · counts as 0.5" in await player.run("/gear list")
    assert "Load 3.5" in await player.confirm("/gear remove apron")


async def test_a_renamed_wonder_is_not_announced_as_new(lab, player):
    said = await player.run("/wonder set goggles name:Specs")
    assert "Renamed Aether Goggles → Specs" in said
    assert said.text.count("Specs") == 1
