import pytest

from tests.bot.table import components
from tests.dice import hits

RAYGUN = (
    "/wonder add Raygun axiom:katastrofi rank:1 size:2 weapon:2L firearms faults:Drips "
    "variables:mania cost 1 a use, limited uses, Runs on tea +1"
)


@pytest.fixture
async def fight(lab, gm, other, dice):
    await other.run(RAYGUN)
    await gm.run("/battle start")
    dice.load(9, 1)
    await other.run("/battle join")
    await gm.run("/battle add Ogre initiative:0 health:20")
    return lab


@pytest.mark.parametrize(
    "line",
    ["/wonder use Raygun pool:dex+firearms+2", "/roll raygun", "/wonder use ray target:Ogre"],
)
async def test_every_road_adds_the_modifier_and_takes_the_price(fight, other, dice, line):
    dice.load(*hits(1, 10))
    said = await other.run(line)
    assert "Core Modifier +3" in said.public
    assert "Mania 12 → 11" in said.public
    assert "Uses 3 → 2" in said.public
    assert "Uses 2 of 3" in await other.run("/wonder list wonder:Raygun")


async def test_an_attack_shows_the_time_that_an_open_wonder_takes(fight, other, dice):
    await other.run("/wonder set Raygun variables:charge-up 3 turns, slow reload 1 turn")
    dice.load(*hits(1, 9))
    said = await other.run("/battle attack Ogre weapon:Raygun")
    assert "Takes time Charge-up (3 turns) and Slow Reload (1 turn)" in said.public
    await other.run("/wonder set Raygun concealed:true")
    dice.load(*hits(1, 9))
    assert "Takes time" not in (await other.run("/battle attack Ogre weapon:Raygun")).public


async def test_using_it_on_a_target_is_an_attack(fight, gm, other, dice):
    cards = []
    for line in "/wonder use Raygun target:Ogre", "/battle attack Ogre weapon:Raygun":
        dice.load(*hits(3, 13))
        said = await other.run(f"{line} pool:wp")
        stored = fight.query("SELECT kind, id, body FROM documents ORDER BY 1, 2")
        cards.append((said.public.rpartition("\n")[0], stored))
        await gm.confirm("/undo")
    assert cards[0] == cards[1]


async def test_a_borrower_who_shoots_the_lender_spends_a_use(fight, player, other, dice):
    await other.run("/wonder lend Raygun to:Tobias")
    dice.load(1)
    await player.run("/battle join")
    dice.load(*hits(1, 5))
    await player.run("/wonder use Raygun target:Vesna")
    assert "Uses 2 of 3" in await other.run("/wonder list wonder:Raygun")
    assert "lethal: 1" in (await (await other.run("/character export")).file())[1].decode()


async def test_uses_run_out_and_only_reloading_brings_them_back(lab, other):
    await other.run(RAYGUN)
    await lab.refuses(other.run("/roll 4x raygun"), "too few uses")
    for _ in range(3):
        last = await other.run("/wonder use Raygun")
    await lab.refuses(other.run("/wonder use Raygun"), "no uses left")
    await lab.refuses(other.run("/wonder set Raygun variables:none"), "Only a GM")
    await lab.refuses(other.run("/wonder set Raygun count:2"), "Only a GM")
    name, file = await (await other.run("/character export")).file()
    asked = await other.run("/character import", file=(name, file.replace(b"Drips", b"Leaks")))
    await other.click(asked, "Confirm")
    await lab.refuses(other.run("/roll raygun"), "no uses left")
    assert "Uses 0 → 3" in (await other.click(last, "Reload")).public
    await lab.refuses(other.click(last, "Reload"), "needs no reloading")


async def test_a_spent_wonder_cannot_be_swapped_for_a_fresh_one_unseen(lab, gm, other):
    await other.run("/wonder add Bomb axiom:katastrofi rank:1 variables:limited uses one no reload")
    assert "Reload" not in (await other.run("/wonder use Bomb")).buttons
    assert "Reload" not in (await other.run("/wonder list wonder:Bomb")).buttons
    assert "Reload" in (await gm.run("/wonder list wonder:Bomb character:Vesna")).buttons
    await other.run("/wonder set Bomb concealed:yes")
    await lab.refuses(other.run("/wonder remove Bomb"), "Only a GM")
    await other.run("/wonder set Bomb concealed:no")
    assert "uses spent → gone" in (await other.confirm("/wonder remove Bomb")).public


async def test_a_gizmo_has_its_price(lab, gm, player, dice):
    await player.run("/wonder set goggles variables:mania cost 1 a use, limited uses one")
    await gm.run("/subject add Crate kind:mane")
    # Inspiration 2, Wits 2, rank 1, and the Core Modifier that those variables give.
    dice.load(*hits(1, 5 + 2))
    assert "Mania 4 → 3\nUses 1 → 0" in await player.run("/analyze Crate gizmo:goggles")
    assert not dice.left
    await lab.refuses(player.run("/analyze Crate gizmo:goggles"), "no uses left")


async def test_a_mortals_use_is_counted_whatever_havoc_does(lab, other, dice):
    await other.run(RAYGUN)
    dice.load(*hits(1, 2))
    assert "gains a fault" in await other.run("/wonder use Raygun user:mortal")
    assert "Uses 2 of 3" in await other.run("/wonder list wonder:Raygun")


async def test_a_wonders_card_and_what_a_borrower_sees_of_it(lab, player, other, dice):
    await other.run(RAYGUN)
    listed = await other.run("/wonder list")
    [menu] = components(listed.messages[0])
    card = await other.choose(listed, "Open a wonder", menu["options"][0]["value"])
    secrets = "Katastrofi", "Drips", "Runs on tea", "Durability"
    assert all(fact in card for fact in secrets)
    await other.click(card, "Wear")
    assert "It is worn" in card
    dice.load(*hits(1, 7))
    used = await other.submit(await other.click(card, "Use"), {"pool": "4"})
    assert "Raygun: SUCCESS" in used.public
    assert "Uses 2 of 3" in card
    await other.choose(card, "Lend to", 1)
    assert card.buttons == ["Take back", "What it does"]

    borrowed = await player.run("/wonder list wonder:Raygun")
    assert not any(fact in borrowed for fact in secrets)
    assert "Weapon 2L firearms\nCosts 1 Mania a use\nUses 2 of 3\nPenalty −1" in borrowed
    assert "gives Raygun back" in (await player.click(borrowed, "Return")).public


async def test_uses_do_not_give_away_a_hidden_makers_inspiration(lab, gm, player):
    await gm.run("/character create Moreau traits:inspiration 7")
    await gm.run(f"{RAYGUN} character:Moreau")
    await gm.run("/wonder lend Raygun to:Tobias character:Moreau")
    assert "Uses" not in await player.run("/wonder use Raygun")
    card = await player.run("/wonder list wonder:Raygun")
    assert "Uses some left" in card
    assert "Moreau" not in card
    assert "→" not in await player.click(card, "Reload")


async def test_a_plain_roll_is_no_way_round_havoc(lab, other):
    await other.run(RAYGUN)
    await other.run("/character create Clerk traits:inspiration 0")
    await other.run("/wonder set Raygun variables:none character:Vesna")
    await other.run("/wonder lend Raygun to:Clerk character:Vesna")
    await lab.refuses(other.run("/roll raygun character:Clerk"), "calls for Havoc")


async def test_a_wonder_that_is_armor_is_worn_at_once(lab, other):
    await other.run("/wonder add Shell axiom:prostasia rank:1 armor:3 variables:bulletproof")
    card = await other.run("/wonder list wonder:Shell")
    assert "Armor 3 bulletproof\nIt is worn" in card
