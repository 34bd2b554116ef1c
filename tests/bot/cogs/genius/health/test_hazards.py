"""/damage hazard:"""

import pytest

from tests.dice import hits


@pytest.fixture
async def site(lab, other):
    """Vesna has Health 12, armor 2/3, Stamina 2, Resolve 2, Strength 2, and 4 dice to land."""
    await other.run("/character set size 10, stamina 2, resolve 2, strength 2, dex 2, athletics 2")
    await other.run("/gear add Padding armor:2/3")
    return lab


def vesna(server):
    return next(one for one in server.documents("character") if "Vesna" in one["name"])


def wounds(server):
    return tuple(vesna(server)["sheet"]["damage"].values())


def conditions(server):
    return [one["name"] for one in vesna(server)["conditions"]]


@pytest.mark.parametrize(
    ("hazard", "faces", "taken"),
    [
        ("fall 2", [], (0, 0, 0)),
        ("fall 12", hits(0, 4), (2, 0, 0)),
        ("fall of 14 yards", hits(1, 4), (1, 0, 0)),
        ("fall amount:29", hits(4, 4), (9 - 2 - 3, 0, 0)),
        ("fall 30", [], (0, 10, 0)),
        ("poison 3", hits(3, 4), (0, 3, 0)),
        ("ammonia", hits(4, 4), (0, 0, 0)),
        ("cyanide poison", hits(4, 4), (0, 7, 0)),
        ("Cyanide", hits(4, 4), (0, 7, 0)),
        ("explosion 4", hits(3, 4), (0, 4 + 3 - 2, 0)),
    ],
)
async def test_what_is_over_at_once(site, other, dice, hazard, faces, taken):
    dice.load(*faces)
    await other.run(f"/damage hazard:{hazard}")
    assert (wounds(site), conditions(site)) == (taken, [])


async def test_one_command_sets_someone_alight_until_it_is_put_out(site, gm, dice):
    await gm.run("/battle start")
    dice.load(5)
    await gm.run("/battle join character:Vesna")
    await gm.run("/battle next")
    with site.taking(1):
        await gm.run("/damage hazard:bonfire target:Vesna")
    await site.restart()
    burns = [wounds(site)[1]]
    for _ in range(3):
        await gm.run("/battle next")
        burns.append(wounds(site)[1])
    assert burns == [1, 2, 5, 8], "Armor 2 stops 2 for two turns"
    await gm.run("/condition remove fire target:Vesna")
    await gm.run("/battle next")
    assert wounds(site) == (0, 8, 0)


async def test_outside_a_battle_it_burns_by_the_button_and_as_its_own_source(site, gm, other):
    await other.run("/character set vulnerability fire")
    card = await other.run("/damage hazard:fire 3")
    assert "another turn of Fire" in await gm.run("/party")
    for total in 2, 5:
        card = await other.click(card, "Another turn")
        assert wounds(site) == (0, 0, total)
    await other.click(card, "End it")
    assert conditions(site) == []


async def test_electricity_ignores_armor_and_goes_on_until_they_let_go(site, other, dice):
    card = await other.run("/damage hazard:socket")
    dice.load(*hits(0, 2))
    card = await other.click(card, "Another turn")
    assert wounds(site) == (8, 0, 0)
    dice.load(*hits(1, 2))
    card = await other.click(card, "Another turn")
    assert "lets go" in card
    assert (wounds(site), conditions(site), card.buttons) == ((8, 0, 0), [], [])


@pytest.mark.parametrize(("hazard", "grace"), [("thirst", 2), ("hunger", 4)])
async def test_deprivation_begins_late_and_holds_its_wounds(site, gm, other, hazard, grace):
    await other.run(f"/damage hazard:{hazard}")
    await site.refuses(other.run(f"/damage hazard:{hazard}"), "already")
    await gm.run("/next day")
    await gm.run(f"/next day count:{grace - 1}")
    assert wounds(site) == (0, 0, 0)
    said = await gm.run("/next day count:3")
    assert (wounds(site), said.buttons) == ((3, 0, 0), [])
    for line in "/heal rest:1 day", "/heal 1":
        await site.refuses(other.run(line), "until that ends")
    await site.refuses(other.run("/aid Vesna"), "no bashing wound")
    await other.run("/damage 1 kind:lethal")
    await other.run("/heal rest:7 days")
    assert wounds(site) == (3, 0, 0)
    await other.run(f"/condition remove {hazard}")
    await other.run("/heal rest:1 hour")
    assert wounds(site) == (0, 0, 0)


async def test_nobody_starves_to_death_unasked(site, gm, other, dice):
    await other.run("/damage 11 kind:lethal")
    await other.run("/damage hazard:thirst")
    dice.load(*hits(1, 2))
    await gm.run("/next day count:300")
    assert (wounds(site), len(site.documents("dying"))) == ((0, 12, 0), 1)


async def test_several_victims_share_one_card_and_one_undo(site, gm, dice):
    await gm.run("/battle start")
    dice.load(5)
    await gm.run("/battle add Thug initiative:0 attack:4 armor:1 count:3")
    before = site.documents("battle"), site.documents("character")
    said = await gm.run("/damage hazard:inferno target:Thug x2, Vesna")
    rows = site.documents("battle")[0]["rows"]
    assert [(row["damage"]["lethal"], len(row["conditions"])) for row in rows] == [
        (3, 1),
        (3, 1),
        (0, 0),
    ]
    assert len([one for one in said.messages if not one.ephemeral]) == 1
    assert "1 by armor" not in said.public
    await gm.confirm("/undo")
    assert (site.documents("battle"), site.documents("character")) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("hazard:lava", "no hazard 'lava'"),
        ("hazard:poisn 3", "poison"),
        ("hazard:fall", "its yards"),
        ("hazard:fall 40 cubits", "no hazard"),
        ("hazard:fall -3", "no hazard"),
        ("hazard:on fire", "as in fire 3"),
        ("hazard:fire 0", "its damage"),
        ("hazard:fire 2 amount:3", "one figure"),
        ("hazard:fire 51", "50"),
        ("hazard:torch 5", "fire 2"),
        ("hazard:thirst 3", "no figure"),
        ("hazard:torch kind:bashing", "Leave out kind"),
        ("amount:2", "its kind"),
        ("kind:lethal", "an amount"),
    ],
)
async def test_bad_input_is_named(lab, other, options, cause):
    await lab.refuses(other.run(f"/damage {options}"), cause)


async def test_every_suggestion_can_be_picked(lab, other):
    assert len(await other.suggestions("damage", "hazard")) == 18
    [fire] = await other.suggestions("damage", "hazard", "fire 5")
    assert "5 lethal a turn" in fire
    await other.run("/damage", hazard=fire)
    assert wounds(lab) == (0, 5, 0)
