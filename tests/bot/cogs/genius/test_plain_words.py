"""Cards say what happened in the table's words, not in those of the stored fields."""

LONG_FAULT = "It hums a long and mournful tune whenever anybody in the room tells a lie"


async def test_the_target_of_a_foe_sees_their_own_dodge_and_vest_count(table, gm, player, dice):
    await player.run("/gear add Kevlar vest")
    await gm.run("/battle start")
    dice.load(5, 5)
    await player.run("/battle join")
    await gm.run("/battle add Thug initiative:20 attack:8 weapon:knife")
    await gm.run("/battle next")
    await player.run("/battle do dodge")
    dice.load(2, 2)
    said = await gm.run("/battle attack Vesna")
    assert "attack 8, Knife +1, Dodge −6, armor −1 = 2 dice" in said.private
    assert "Pool 2 dice, after Dodge −6 and armor −1" in said.public
    assert "Knife" not in said.public


async def test_concealed_armor_is_not_itemised_for_the_table(table, gm, player, dice):
    await player.run("/wonder add Ward axiom:prostasia rank:1 armor:3 concealed:true")
    await gm.run("/battle start")
    dice.load(5, 5, 2, 2)
    await player.run("/battle join")
    await gm.run("/battle add Thug initiative:20 attack:8")
    said = await gm.run("/battle attack Vesna character:Thug")
    assert "armor −3" in said.private
    assert "Pool 2 dice, after Defense −3\n" in said.public


async def test_an_edit_reads_plainly(table, player):
    await player.run("/damage 2 kind:lethal")
    await player.run("/heal rest:1 day")
    assert "Rest toward healing 1 day → none" in await player.run("/character set lethal 0")
    assert "Faults: Twitchy added\n" in await player.run("/character set fault Twitchy")
    assert "Faults: Twitchy removed\n" in await player.run("/character set no fault Twitchy")
    assert "Retired: yes" in await player.run("/character set retired")


async def test_an_edited_wonder_is_announced_in_words(table, player):
    await player.run("/wonder add Mind ray axiom:epikrato rank:1")
    first = await player.run("/wonder effect Mind ray does:condition Controlled pool:man+science")
    assert "What Mind ray does\nEffect Controlled" in first.public
    assert "Changes" not in first
    second = await player.run("/wonder effect Mind ray does:condition Dazed against:res+com")
    assert "\nMind ray: Effect Controlled → Dazed\n" in second.public
    assert "\nMind ray: Resisted by Resolve + Composure\n" in second.public


async def test_a_long_fault_is_refused_as_a_fault(table, gm, player):
    for person, line in (
        (player, f"/wonder add Ray axiom:katastrofi rank:1 faults:{LONG_FAULT}"),
        (player, f"/character set fault {LONG_FAULT}"),
        (gm, f"/subject add Box kind:wonder axiom:katastrofi faults:{LONG_FAULT}"),
    ):
        await table.refuses(person.run(line), "60 characters in a fault")


async def test_a_players_own_boon_says_who_gave_it(table, gm, player):
    assert "Their player made this change" in await player.run("/condition add Blessed dice:2")
    assert "Their player" not in await gm.run("/condition add Lucky dice:1 character:Vesna")


async def test_beholden_never_have_fewer_than_no_uses(table, gm, player, dice):
    for _ in range(2):
        job = await gm.run("/dirtywork activity:theft target:guard character:Vesna")
        assert "Roll" in job.buttons
        dice.load(*[8] * int(job.text.split(" dice")[0].split()[-1]))
        await player.click(job, "Roll")
    await gm.run("/beholden set number:1 character:Vesna")
    assert "0 of 1 uses left" in await player.run("/beholden show")


async def test_an_extended_action_waits_under_its_comment(table, player, dice):
    dice.load(8, 8)
    await player.run("/extended start pool:2 # Crack the safe target:10")
    assert "Extended action with 2 of 10 successes · “Crack the safe”" in await player.run("/party")


async def test_two_weeks_are_one_scene(table, gm):
    assert "day 15, scene 2" in await gm.run("/next day count:14")
