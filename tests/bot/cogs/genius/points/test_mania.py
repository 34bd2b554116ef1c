async def test_channeling_charges_a_capacitor(lab, player):
    said = await player.run("/mania channel 1 device:flask")
    assert "Mania 4 → 3\nLeyden Flask 9 → 10" in said.public
    await lab.refuses(player.run("/mania channel 1 device:Leyden Flask"), "no more Mania")


async def test_channeling_counts_toward_shutting_a_wonder_down(lab, player, dice):
    await player.run("/wonder set goggles rank:2")
    dice.load(5)
    await player.run("/wonder havoc goggles")
    assert "1 more will shut it down" in await player.run("/mania channel 1 device:goggles")
    assert "it shuts down.\nMania 3 → 2" in await player.run("/mania channel 2 device:goggles")
    assert "in use" in await player.run("/wonder use goggles")


async def test_a_capacitor_that_was_left_behind_is_not_in_hand(lab, player):
    await player.run("/gear wear flask how:left behind")
    for line in (
        "/capacitor charge flask amount:1",
        "/capacitor draw flask amount:1",
        "/capacitor power flask",
        "/mania channel 1 device:flask",
    ):
        await lab.refuses(player.run(line), "left behind")


async def test_freeing_bound_mania_gives_none_back(lab, player):
    await player.run("/character set mania 5")
    await player.run("/character set bound_elsewhere 2")
    await player.run("/character set bound_elsewhere -2")
    assert "3/5" in await player.run("/character show")
    await player.run("/wonder add Lung axiom:exelixi rank:4")
    await player.confirm("/wonder remove Lung")
    assert "1/5" in await player.run("/character show")


async def test_a_player_is_told_of_mania_from_a_hidden_character(lab, gm, player):
    await gm.run("/character create Moreau traits:inspiration 4, mania 17")
    said = await gm.run("/mania transfer 1 to:Tobias")
    assert "Moreau 17 → 16" in said.private
    assert said.messages[0].ephemeral
    assert lab.pinged() == [player.id]
    [(entry,)] = lab.query("SELECT max(number) FROM history")
    for text in said.public, (await player.run(f"/history show entry:{entry}")).text:
        assert "Tobias Okonkwo-Reyes 4 → 5" in text
        assert "Moreau" not in text
        assert "17 →" not in text


async def test_a_player_is_told_of_a_capacitor_from_a_hidden_character(lab, gm, player):
    await gm.run("/character create Moreau traits:inspiration 4")
    await gm.run("/capacitor add Jar size:1 mania:3")
    said = await gm.confirm("/capacitor give Jar to:Tobias")
    assert "is handed Jar" in said.public
    assert lab.pinged() == [player.id]
    assert "Moreau" not in said.public + (await player.run("/history show")).text


async def test_a_false_finding_stays_within_the_capacitors_size(lab, gm, player, other, dice):
    await player.run("/capacitor add Jar size:0")
    await gm.run("/subject add The jar character:Tobias item:Jar rarity:unique cover:3")
    dice.load(1, 3)
    assert "Mania held 3" in await other.run("/analyze jar")
    await player.run("/capacitor charge Jar amount:2")
    assert "Mania held 3" in await other.run("/analyze jar")


async def test_an_offer_waits_in_the_party_until_it_is_taken(lab, gm, player, other, dice):
    await player.run("/character set mania 0")
    await other.run("/mania transfer 4 to:Tobias")
    await other.run("/mania spend 1")
    party = await player.run("/party")
    [waiting] = (label for label in party.buttons if "4 Mania to accept" in label)
    offer = await player.click(party, waiting)
    await lab.refuses(other.click(offer, "Accept"), "not yours")
    taken = await player.click(offer, "Accept")
    assert "Dr. Vesna Halloran 11 → 7\nTobias Okonkwo-Reyes 0 → 4" in offer
    assert "nmada check" in taken
    assert "to accept" not in await gm.run("/party")


async def test_either_side_calls_an_offer_off(lab, gm, player, other):
    await player.run("/character set mania 0")
    stranger = lab.join("Nia")
    for person in player, other:
        offer = await other.run("/mania transfer 4 to:Tobias")
        await lab.refuses(stranger.click(offer, "Call it off"), "not yours")
        await person.click(offer, "Call it off")
        assert "Keeps the 4 Mania" in offer
        assert "to accept" not in await gm.run("/party")
