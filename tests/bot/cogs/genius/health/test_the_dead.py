"""The dead do nothing and owe nothing."""

from tests.dice import hits

KILL = "/damage 7 kind:aggravated character:Vesna"


async def test_no_command_lets_the_dead_act(lab, gm, player, other, dice):
    await other.run("/capacitor add Jar size:1 mania:2")
    await other.run("/wonder add Cane axiom:katastrofi rank:1 maker:Moreau")
    await gm.run("/subject add Crate kind:mane")
    await gm.run("/battle start")
    await gm.run(KILL)
    for line in (
        "/roll wits",
        "/roll 3 mania 1",
        "/extended start wits target:3",
        "/teamwork wits",
        "/mania spend 1",
        "/mania gain 1",
        "/mania gain source:rant",
        "/mania gain source:Deep Inspiration",
        "/mania channel 1",
        "/mania transfer 1 to:Tobias",
        "/willpower spend 1",
        "/capacitor give Jar to:Tobias",
        "/capacitor charge Jar amount:1",
        "/capacitor draw Jar amount:1",
        "/capacitor power Jar",
        "/capacitor build Urn size:1",
        "/wonder build Toy axiom:automata rank:1",
        "/wonder use Cane",
        "/wonder lend Cane to:Tobias",
        "/analyze Crate",
        "/dirtywork theft target:guard",
        "/beholden execute",
        "/battle join",
        "/battle bring",
    ):
        await lab.refuses(other.run(line), "is dead")
    for line in (
        "/mania transfer 1 to:Vesna",
        "/wonder lend goggles to:Vesna",
        "/capacitor give flask to:Vesna",
        "/wonder install Second Heart installer:Vesna",
        "/wonder install Second Heart patient:Vesna",
    ):
        await lab.refuses(player.run(line), "is dead")
    for line in "/heal 1", "/character set aggravated 0", "/character set size 6":
        await lab.refuses(other.run(line), "bring back the dead")


async def test_no_button_lets_the_dead_act(lab, gm, player, other, dice):
    await other.run("/capacitor add Jar size:1")
    dice.load(2, 2)
    rolled = await other.run("/roll 1")
    begun = [
        await other.run("/extended start 1 target:3"),
        await other.run("/teamwork wits"),
        await other.run("/transgression 3"),
        await gm.run("/dirtywork theft target:guard character:Vesna"),
    ]
    question = await other.run("/capacitor give Jar to:Tobias")
    team = await player.run("/teamwork wits")
    await gm.run(KILL)
    assert all("out of date" in card and not card.buttons for card in begun)
    await lab.refuses(other.click(question, "Confirm"), "out of date")
    await lab.refuses(other.click(rolled, "Roll again"), "is dead")
    await lab.refuses(other.submit(await other.click(team, "Help")), "is dead")
    sheet = await other.run("/character show")
    await lab.refuses(other.click(sheet, "Mania −1"), "is dead")
    assert "Pending" not in sheet
    assert "to actions" not in sheet
    await gm.confirm("/undo")
    assert "Pending" in await other.run("/character show")


async def test_undoing_a_hidden_characters_death_shows_nothing_they_had_begun(lab, gm, dice):
    await gm.run("/character create Moreau traits:inspiration 4")
    await gm.run("/beholden add Thugs number:1 prowess:1")
    await gm.run("/dirtywork theft target:guard goal:Zorn")
    await gm.run("/teamwork wits # Zorn")
    await gm.run("/mania gain source:Deep Inspiration")
    await gm.run("/battle start")
    dice.load(2, 5)
    await gm.run("/extended start wits # Zorn target:3")
    await gm.run("/battle join")
    assert (await gm.run("/damage 9 kind:aggravated target:Moreau")).public
    undone = await gm.confirm("/undo")
    assert undone.private.count("Zorn") == 3
    assert "Zorn" not in undone.public
    assert "Deep Inspiration" not in undone.public


async def test_the_card_says_that_a_roller_is_unconscious(table, player, dice):
    dice.load(*hits(0, 2))
    await player.run("/damage 7 kind:bashing")
    for line in "/roll 1", "/extended start 1 target:3":
        dice.load(2)
        assert "unconscious" in (await player.run(line)).public.lower(), line


async def test_the_gm_gives_away_what_the_dead_owned(lab, gm, player, other):
    await other.run("/capacitor add Jar size:1 mania:2")
    await gm.run(KILL)
    await gm.confirm("/capacitor give Jar to:Tobias character:Vesna")
    assert "Jar · Mania 2/6" in await player.run("/capacitor list")


async def test_no_note_names_a_stranger_who_acts_while_down(lab, gm, dice):
    await gm.run("/character create Moreau traits:medicine 3")
    await gm.run("/condition add knocked out character:Moreau")
    await gm.run("/damage 7 kind:lethal character:Vesna")
    dice.load(*hits(1, 4))
    aided = await gm.run("/aid Vesna character:Moreau")
    assert "STABLE" in aided.public
    assert "Moreau" not in aided.public
