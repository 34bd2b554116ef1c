"""Wonders that do things. `player` has Tobias, and `other` has Vesna."""

import json

import pytest

from tests.bot.table import components
from tests.dice import hits

VESNA, TOBIAS = "Dr. Vesna Halloran", "Tobias Okonkwo-Reyes"


def stored(server, name):
    bodies = server.query("SELECT body FROM documents WHERE kind = 'character'")
    return next(one for (body,) in bodies if name in (one := json.loads(body))["name"])


def under(server, name):
    return {one["name"]: one.get("does", "") for one in stored(server, name).get("conditions", [])}


def wounds(server, name):
    return sum(stored(server, name)["sheet"].get("damage", {}).values())


def mania(server, name):
    return stored(server, name)["sheet"].get("mania", 0)


def options(said, placeholder):
    menus = (one for message in said.messages for one in components(message))
    [menu] = (one for one in menus if one.get("placeholder") == placeholder)
    return {one["label"]: one for one in menu["options"]}


@pytest.fixture
async def give(lab, gm):
    """Tobias has Inspiration 4 and 16 Mania, and gets a wonder with that effect."""
    await gm.run("/campaign rules bound_mania value:off")
    await gm.run("/character set inspiration 4, mania 16 character:Tobias")

    async def give(name, effect, more="", to="Tobias"):
        await gm.run(f"/wonder add {name} axiom:exelixi rank:2 {more} character:{to}")
        assert "Effect" in await gm.run(f"/wonder effect {name} {effect} character:{to}")

    return give


@pytest.fixture
async def stranger(lab, gm):
    await gm.run("/character create Crake traits:resolve 4, composure 2, inspiration 3")
    await gm.run("/character introduce Crake name:Stranger")


async def test_one_wonder_of_each_axiom_from_its_design_to_the_end_of_its_effect(
    lab, give, stranger, gm, player, other, dice
):
    async def design(name, axiom, start):
        board = await player.run(f"/wonder design {name}")
        board = await player.choose(board, "Axiom", axiom)
        board = await player.choose(board, "Rank", start)
        return await player.click(board, "Add")

    async def use(line, *faces):
        dice.load(*faces)
        return await player.run(f"/wonder use {line}")

    # Apokalypsi: goggles sharpen one Skill, until they are switched off.
    await design("Lenses", "apokalypsi", "Goggles")
    await use("Lenses")
    assert under(lab, "Tobias") == {"Lenses": "dice +1 to investigation"}
    await player.click(await player.run("/wonder list wonder:Lenses"), "Switch off")
    assert under(lab, "Tobias") == {}

    # Exelixi: a healing ray, built and used on a friend with no typing but its name.
    await other.run("/damage 3 kind:lethal")
    with lab.taking(4):
        await design("Balm", "exelixi", "Healer")
    sheet = await player.run("/character show")
    with lab.taking(2):
        aim = await player.choose(
            sheet, "Use a wonder", options(sheet, "Use a wonder")["Balm"]["value"]
        )
        assert options(aim, "On whom")[VESNA]["description"] == "94% to work"
        dice.load(*hits(2, of=8))
        await player.choose(aim, "On whom", VESNA)
    assert (wounds(lab, "Vesna"), mania(lab, "Tobias")) == (1, 14)

    # Epikrato: one command controls an NPC's mind, and tells nothing of his sheet.
    await design("Trumpet", "epikrato", "Mind control")
    said = await use("Trumpet target:Stranger", *hits(3, of=5), *hits(2, of=7))
    assert under(lab, "Crake") == {"Trumpet": "condition Controlled"}
    assert "Resolve" not in said
    assert "Crake" not in said

    # Prostasia and Skafoi: a force field and a jetpack last for the scene.
    await design("Bubble", "prostasia", "Force field")
    await design("Rocket", "skafoi", "Jetpack")
    assert "· Armor" not in await player.run("/character show")
    await use("Bubble")
    await use("Rocket")
    assert "Speed 29 · Size 5 · Armor 3" in await player.run("/character show")
    assert mania(lab, "Tobias") == 13
    await lab.restart()
    ended = await gm.run("/next scene")
    assert (under(lab, "Tobias"), under(lab, "Crake")) == ({}, {})
    assert "Stranger" in ended.public

    # Metaptropi and Katastrofi: a foe is shrunk, and then has too little Health for one shot.
    await design("Shrinker", "metaptropi", "Shrink ray")
    await design("Zapper", "katastrofi", "Ray gun")
    await gm.run("/battle start")
    dice.load(9, 1)
    await player.run("/battle join")
    await gm.run("/battle add Thug count:2 initiative:0 attack:2 health:4 defense:0")
    await gm.run("/battle next")
    await use("Shrinker target:Thug", *hits(1, of=5), *hits(0, of=2))
    assert "Shrinker (scene)" in lab.board
    await use("Zapper target:Thug", *hits(2, of=3))
    assert "Thug · down" in lab.board

    # Automata: a mechanical limb, typed into the designer's form, counts down in turns.
    board = await player.choose(await player.run("/wonder design Arm"), "Axiom", "automata")
    form = await player.choose(board, "Rank", "own effect")
    await player.click(await player.submit(form, {"does": "str +rank", "lasts": "1 turn"}), "Add")
    await use("Arm")
    for _ in range(2):
        await gm.run("/battle next")
        assert under(lab, "Tobias") == {"Arm": "strength +1"}
    assert "ended: Arm" in (await gm.run("/battle next")).public


async def test_healing_stops_at_what_the_user_can_pay_in_the_turn(lab, give, gm, player):
    await give("Balm", "does:heal 6", "variables:mania cost 1")
    await player.run("/damage 6 kind:bashing")
    assert "no more Mania" in await player.run("/wonder use Balm")
    assert (wounds(lab, "Tobias"), mania(lab, "Tobias")) == (3, 12)
    await gm.run("/character set mania 0 character:Tobias")
    await lab.refuses(player.run("/wonder use Balm"), "1 Mania a wound")
    await gm.run("/campaign rules healing_mania value:0")
    await player.run("/wonder use Balm")
    assert wounds(lab, "Tobias") == 0


async def test_healing_that_goes_on_is_paid_for_by_whoever_used_it(lab, give, gm, player, other):
    await give("Drip", "does:heal 1 a day lasts:chapter")
    await other.run("/damage 3 kind:lethal")
    await player.run("/wonder use Drip target:Vesna")
    await gm.run("/campaign rules daily_mania value:0")
    await gm.run("/next day 2")
    assert (wounds(lab, "Vesna"), mania(lab, "Tobias")) == (1, 14)


async def test_help_lands_at_once_and_only_its_target_can_refuse_it(lab, give, gm, player, other):
    await give("Tonic", "does:heal 2, cure Sick, strength +2")
    await other.run("/damage 3 kind:lethal")
    await other.run("/condition add Sick dice:-1")
    said = await player.run("/wonder use Tonic target:Vesna")
    assert (wounds(lab, "Vesna"), under(lab, "Vesna")) == (1, {"Tonic": "strength +2"})
    assert lab.pinged()[-1] == other.id
    await lab.refuses(player.click(said, "Refuse"), "not yours")
    await lab.restart()
    await other.click(said, "Refuse")
    assert (wounds(lab, "Vesna"), under(lab, "Vesna")) == (3, {"Sick": "dice -1"})
    await lab.refuses(other.click(said, "Refuse"), "already")


async def test_harm_waits_for_its_target_before_anything_is_paid_or_thrown(
    lab, give, player, other, dice
):
    await give("Sting", "does:damage successes lethal pool:wits", "variables:mania cost 1 a use")
    asked = await player.run("/wonder use Sting target:Vesna pool:wp")
    assert "Accept" in asked.buttons, asked
    assert (wounds(lab, "Vesna"), mania(lab, "Tobias")) == (0, 16)
    assert "Sting to accept" in await other.run("/party")
    await lab.refuses(player.click(asked, "Accept"), "not yours")
    await lab.restart()
    dice.load(*hits(2, of=5))
    await other.click(asked, "Accept")
    assert (wounds(lab, "Vesna"), mania(lab, "Tobias")) == (2, 15)

    asked = await player.run("/wonder use Sting target:Vesna")
    await player.run("/wonder effect Sting does:damage 9 aggravated")
    await lab.refuses(other.click(asked, "Accept"), "has changed")
    await other.click(asked, "Decline")
    assert "to accept" not in await other.run("/party")


async def test_each_of_several_players_has_to_accept(lab, give, player, other):
    third = lab.join("Nia")
    await third.run("/character create Ada")
    await give("Gas", "does:dice -1")
    asked = await player.run("/wonder use Gas target:Vesna, Ada")
    await other.click(asked, "Accept")
    assert under(lab, "Vesna") == {}
    await third.click(asked, "Accept")
    assert under(lab, "Vesna") == under(lab, "Ada") == {"Gas": "dice -1"}


@pytest.mark.parametrize(("own", "theirs", "works"), [(2, 2, False), (2, 1, True), (0, 0, False)])
async def test_a_contest_takes_more_successes_and_counts_the_users_own(
    lab, give, stranger, player, dice, own, theirs, works
):
    await give("Leech", "does:wits -successes pool:intelligence against:resolve")
    dice.load(*hits(own, of=4), *hits(theirs, of=4))
    await player.run("/wonder use Leech target:Stranger")
    assert under(lab, "Crake") == ({"Leech": "wits -2"} if works else {})


async def test_a_trait_that_comes_off_the_pool_is_not_shown_by_the_dice(
    lab, give, stranger, gm, player, dice
):
    await give("Leech", "does:stunned pool:int+science against:-resolve")
    aim = await player.run("/wonder use Leech")
    assert "description" not in options(aim, "On whom")["Stranger"]
    dice.load(*hits(1, of=3))
    said = await player.choose(aim, "On whom", "Stranger")
    assert "SUCCESS" in said.public
    assert "Dice" not in said
    assert "3 dice" not in said


async def test_nobody_resists_their_own_wonder(lab, give, player, dice):
    await give("Leech", "does:size -1 pool:wits against:resolve")
    dice.load(*hits(1, of=2))
    await player.run("/wonder use Leech target:Tobias")
    assert under(lab, "Tobias") == {"Leech": "size -1"}


@pytest.mark.parametrize(
    "ending", ["/wonder remove Serum", "/wonder set Serum orphan:true", "/character delete"]
)
async def test_an_effect_ends_with_its_wonder_and_undo_brings_it_back(
    lab, give, gm, player, ending
):
    await give("Serum", "does:strength +2 lasts:day")
    await player.run("/wonder use Serum target:Vesna")
    await player.run("/wonder use Serum target:Vesna")
    await gm.run("/next scene")
    assert under(lab, "Vesna") == {"Serum": "strength +2"}
    said = await gm.run(f"{ending} character:Tobias")
    said = await gm.click(said, "Confirm") if "Confirm" in said.buttons else said
    assert under(lab, "Vesna") == {}
    assert "ended: Serum" in said.public
    await gm.confirm("/undo")
    assert under(lab, "Vesna") == {"Serum": "strength +2"}


async def test_a_concealed_wonder_works_without_giving_itself_away(lab, give, player, other):
    await give("Gland", "does:heal 1, armor 2", "concealed:true")
    await other.run("/damage 1 kind:lethal")
    said = await player.run("/wonder use Gland target:Vesna")
    assert (wounds(lab, "Vesna"), under(lab, "Vesna")) == (0, {"unexplained effect": "armor 2"})
    assert "Refuse" in said.buttons
    looks = [await other.run(line) for line in ("/character show", "/history show", "/party")]
    for text in said.public, *(one.text for one in looks[:1]):
        assert "Tobias" not in text
    assert not any("Gland" in text for text in (said.public, *looks))


async def test_an_npcs_wonder_shows_its_target_no_trait_or_cost(lab, give, stranger, gm, dice):
    await give(
        "Eye", "does:stunned pool:resolve against:composure", "variables:mania cost 1", "Crake"
    )
    dice.load(*hits(2, of=4), *hits(0, of=2))
    said = await gm.run("/wonder use Eye target:Vesna character:Crake")
    assert under(lab, "Vesna") == {"Eye": "stunned"}
    assert "Composure 2" in said.public
    assert not any(secret in said.public for secret in ("Crake", "Resolve", "Mania"))


async def test_a_mortal_borrower_gets_the_effect_with_a_penalty_and_havoc(
    lab, give, player, other, dice
):
    await give("Serum", "does:strength +successes pool:int+science")
    await other.run("/character create Bob traits:mortal, int 3, science 2")
    await player.run("/wonder lend Serum to:Bob")
    dice.load(*hits(2, of=3), *hits(1, of=2))
    said = await other.run("/wonder use Serum character:Bob")
    assert under(lab, "Bob") == {"Serum": "strength +2"}
    assert "Havoc" in said.public


async def test_analysis_finds_the_axioms_that_are_in_force(
    lab, give, stranger, gm, player, other, dice
):
    await give("Serum", "does:strength +2", "support:skafoi 1")
    await player.run("/wonder use Serum target:Stranger")
    await gm.run("/character set int 5, inspiration 5 character:Vesna")
    dice.load(*hits(5, of=8))
    assert "Exelixi, Skafoi" in await other.run("/analyze Stranger")


@pytest.mark.parametrize("kind", ["yaml", "text"])
async def test_an_effect_survives_the_sheets_export(lab, give, player, kind):
    effect = "does:size -2, armor rank pool:wits+science+1 9again against:-defense lasts:day"
    await give("Ray", f"{effect} about:A *brass* horn (loud), rank: 5")
    card = (await player.run("/wonder list wonder:Ray")).text
    lab.files["again.yaml"] = (await (await player.run(f"/character export format:{kind}")).file())[
        1
    ]
    await player.run("/wonder effect Ray does:none against:none pool:none lasts:none about:none")
    assert "Effect" not in await player.run("/wonder list wonder:Ray")
    await player.confirm("/character import again.yaml")
    assert (await player.run("/wonder list wonder:Ray")).text == card


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("does:heal successes", "needs a roll"),
        ("does:armor 2, strenth +2", "strength +2"),
        ("does:heal 999", "In 'heal 999'"),
        ("pool:int+sceince", "Science"),
        ("lasts:a fortnight", "3 turns"),
        ("does:" + "dice +1, " * 9, "8"),
    ],
)
async def test_a_bad_effect_is_refused_and_can_be_corrected(lab, player, typed, cause):
    refusal = await lab.refuses(player.run(f"/wonder effect Aether {typed}"), cause)
    form = await player.click(refusal, "Correct it")
    key, _, text = typed.partition(":")
    assert form.boxes[key] == text.strip()
    assert "Effect Speed +1" in await player.submit(form, {key: "", "does": "speed +1"})


async def test_more_targets_than_the_limit_are_refused(lab, give, gm, player, dice):
    await give("Gas", "does:dice -1")
    await gm.run("/battle start")
    dice.load(1)
    await gm.run("/battle add Rat count:21 initiative:0")
    await lab.refuses(player.run("/wonder use Gas target:all Rat"), "20")
