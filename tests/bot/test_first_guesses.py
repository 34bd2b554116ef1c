"""What people type before they look anything up is accepted, or offered as a button."""

import pytest

from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(4)


@pytest.fixture
async def fight(table, gm, player):
    await gm.run("/battle start")
    await gm.run("/battle add Dock Thug count:3 health:7 weapon:crowbar 2B attack:4")
    await player.run("/battle join")
    return table


def vesna(table):
    return table.documents("character")[0]["sheet"]


def wounded_foes(table):
    [battle] = table.documents("battle")
    return sum(row.get("count", 1) for row in battle["rows"] if row.get("damage", {}).get("lethal"))


@pytest.mark.parametrize(
    ("line", "button", "shown"),
    [
        ("/campaign rules reminders value:2 days", "remind_after", "0 → 48"),
        ("/damage 2 character:Vesna", "Lethal", "2 lethal"),
        ("/damage hazard:fire character:Vesna", "torch", "Torch (fire 2)"),
        ("/damage 1 kind:lethal target:Vezna", "Dr. Vesna Halloran", "1 lethal"),
        ("/condition add Sick lasts:a week character:Vesna", "chapter", "the chapter ends"),
        ("/character set languages: Latin character:Vesna", "Language (Latin) 2", "Latin"),
        ("/gear add Crowbar weapon:crowbar character:Vesna", "Club", "2B"),
    ],
)
async def test_a_near_miss_is_one_press_away(table, gm, line, button, shown):
    before = table.stored()
    refusal = await gm.run(line)
    assert table.stored() == before
    assert not refusal.public
    assert shown in await gm.click(refusal, button)
    assert table.stored() != before


async def test_an_unread_effect_can_become_a_condition_or_be_corrected(table, gm):
    await gm.run("/wonder add Mask axiom:exelixi rank:1 character:Vesna")
    line = "/wonder effect Mask does:stamina +1, breathe underwater character:Vesna"
    form = await gm.click(await gm.run(line), "Correct it")
    assert form.boxes["does"] == "stamina +1, breathe underwater"
    await gm.click(await gm.run(line), "condition Breathe underwater")
    assert vesna(table)["wonders"][-1]["does"] == "stamina +1, condition Breathe underwater"


async def test_no_button_names_a_character_whom_the_player_does_not_know(table, gm, player):
    await gm.run("/character create Moriarty traits:str 3")
    refusal = await player.run("/analyze Moriartie")
    assert "Moriarty" not in f"{refusal.text} {refusal.buttons}"


@pytest.mark.parametrize(
    ("target", "hit"),
    [
        ("the thugs", 3),
        ("all thugs", 3),
        ("2 thugs", 2),
        ("two of the thugs", 2),
        ("Thug 1", 1),
        ("a thug and Vesna", 1),
    ],
)
async def test_foes_are_named_as_in_speech(fight, gm, target, hit):
    await gm.run(f"/damage 1 kind:lethal target:{target}")
    assert wounded_foes(fight) == hit


@pytest.mark.parametrize("target", ["the ogres", "Thug and Ogre", "2 ogres", "Ogre 1"])
async def test_a_true_name_stays_out_of_sight_however_it_is_typed(fight, gm, target):
    await gm.run("/battle add Ogre count:2 health:9")
    await gm.run("/battle set Ogre alias:Shadow")
    said = await gm.run(f"/damage 1 kind:lethal target:{target}")
    assert "Shadow" in said.public
    # Discord shows everyone the options behind a public first answer.
    assert said.messages[0].ephemeral


async def test_a_slip_for_a_known_foe_makes_no_new_one(fight, gm):
    refusal = await fight.refuses(gm.run("/battle add Dock Thag"), "Did you mean Dock Thug?")
    assert refusal.buttons == ["Dock Thug"]


async def test_attacking_from_outside_the_battle_offers_join(fight, other):
    await other.run("/character import tobias.yaml")
    await other.click(await other.run("/battle attack Thug"), "Join")
    assert "Tobias" in fight.board


async def test_a_force_field_is_switched_on_from_a_menu_and_then_shows(fight, gm, player):
    await gm.run("/campaign rules bound_mania value:off")
    await gm.run("/character set prostasia 1 character:Vesna")
    await gm.run(
        "/wonder add Bubble axiom:prostasia rank:1 armor:3 variables:mania cost 1 character:Vesna"
    )
    assert "Bubble" not in await player.run("/party")
    bubble = vesna(fight)["wonders"][-1]["id"]
    preview = await player.choose(await player.run("/character show"), "Use a wonder", bubble)
    assert "Armor 3" in preview
    await player.click(preview, "Use it")
    assert "Bubble (on)" in await player.run("/party")
    assert "Bubble (on)" in fight.board


async def test_someone_stable_is_not_told_that_they_are_dying(fight, gm, player):
    dying = await gm.run("/damage 7 kind:lethal character:Vesna")
    await gm.click(dying, "Stabilize")
    await fight.refuses(player.run("/battle attack Thug"), "stable but still down")


async def test_a_condition_called_on_fire_says_how_to_make_it_burn(table, player):
    assert "hazard:fire 3" in await player.run("/condition add on fire")


async def test_experience_buys_the_next_dot_of_a_bare_trait(table, gm, player):
    await gm.run("/xp award 3")
    await player.confirm("/xp spend brawl")
    assert vesna(table)["skills"]["brawl"] == 1


async def test_more_mania_than_fits_offers_what_does(table, gm, player):
    await gm.run("/mania gain 50 character:Vesna")
    full = vesna(table)["mania"]
    await player.run("/mania spend 1")
    await gm.run("/capacitor add Jar size:2 mania:3 character:Vesna")
    await player.click(await player.run("/capacitor draw Jar amount:2"), "Make it 1")
    assert vesna(table)["mania"] == full


async def test_me_is_the_callers_character_and_not_the_start_of_a_name(fight, gm, player):
    await gm.run("/battle add Medusa")
    await player.run("/damage 1 kind:lethal target:me")
    assert vesna(fight)["damage"]["lethal"] == 1
    assert wounded_foes(fight) == 0


async def test_a_group_with_one_wounded_can_split_its_attacks(fight, gm, other):
    await gm.run("/battle add Cossack count:4 attack:1 health:7 initiative:40")
    await gm.run("/battle next")
    await gm.run("/damage 1 kind:lethal target:Cossack")
    for target in ("Vesna", "Dock Thug"):
        assert "Blow 2" in await gm.run(f"/battle attack {target} count:2")


async def test_a_battles_recap_lists_a_fallen_character(fight, gm):
    await gm.click(await gm.run("/damage 7 kind:lethal character:Vesna"), "Stabilize")
    assert "Dr. Vesna Halloran · down" in await gm.confirm("/battle end")
    assert "Down: Dr. Vesna Halloran" in await gm.run("/recap since:scene")


@pytest.mark.parametrize("rescue", ["/wonder use Salve target:Vesna", "/heal 2 character:Vesna"])
async def test_a_recap_says_that_the_dying_were_saved(table, gm, player, rescue):
    await gm.run("/character create Doc traits:inspiration 3, exelixi 1")
    await gm.run("/character use Doc")
    await gm.run("/wonder add Salve axiom:exelixi rank:1")
    await gm.run("/wonder effect Salve does:heal 2")
    await gm.run("/damage 7 kind:lethal character:Vesna")
    await gm.run(rescue)
    recap = await player.run("/recap")
    assert "Dr. Vesna Halloran is out of danger" in recap
    assert "heals 2" in recap


async def test_burning_names_a_fire_and_a_wrong_name_has_buttons(table, gm, player):
    await gm.run("/damage hazard:torch character:Vesna")
    assert (await player.run("/condition remove smoke")).buttons == ["Fire"]
    assert "Condition removed: Fire" in await player.run("/condition remove burning")


async def test_dice_to_perception_touch_only_wits_with_composure(table, player):
    await player.run("/condition add Smoke dice:-2 to:perception")
    assert "Smoke −2" in await player.run("/roll perception")
    assert "Smoke" not in await player.run("/roll wits+science")


async def test_a_comment_after_the_opponent_is_the_rolls(fight, player):
    said = await player.run("/roll 5 versus:4 opponent:Thug # give it up")
    assert "“give it up”" in said.public


async def test_the_history_of_an_introduced_npc_is_a_search_for_their_name(table, gm, player):
    await gm.run("/character create Zorya traits:wits 3")
    await gm.run("/character introduce Zorya name:The Countess")
    await gm.click(await gm.run("/roll wits character:Zorya"), "Reveal")
    found = await player.run("/history show character:Countess")
    assert "The Countess: " in found
    assert "Zorya" not in found
    await table.refuses(player.run("/history show character:Zorya"), "no character called")


async def test_me_is_ones_own_character_and_no_name_that_begins_so(table, gm, player):
    await gm.run("/character create Mermaid traits:wits 3")
    await gm.run("/character introduce Mermaid")
    await player.run("/willpower spend 1 character:me")
    assert [one["sheet"]["willpower"] for one in table.documents("character")] == [3, 2]
    assert "Only: Dr. Vesna Halloran" in await player.run("/history show character:me")


async def test_the_list_of_wonders_says_what_each_does(table, player):
    await player.run("/wonder add Salve axiom:epikrato rank:1")
    await player.run("/wonder effect Salve does:heal 2")
    assert "Size 1\nHeals 2 wounds" in await player.run("/wonder list")
