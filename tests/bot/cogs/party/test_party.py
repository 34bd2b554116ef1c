import re

from tests.bot.cogs.micronauts.play import BRAKK

VESNA, TOBIAS = "Dr. Vesna Halloran", "Tobias Okonkwo-Reyes"
THEFT = "/dirtywork theft target:guard goal:Rob Tobias"


async def take_up(person, party, what):
    [label] = (label for label in party.buttons if label.partition(". ")[2] == what)
    return await person.click(party, label)


async def test_a_player_sees_their_own_figures_and_the_others_wounds(lab, gm, player):
    await gm.run("/character create Moriarty")
    await gm.run("/damage 2 kind:lethal character:Vesna")
    whole, own = await gm.run("/party"), await player.run("/party")
    assert not whole.public
    assert [said.text.count("Obligation") for said in (whole, own)] == [2, 1]
    assert "Mania 12/" in whole
    assert "Mania 12/" not in own
    assert "2 lethal" in own
    assert "Nothing." in own
    assert "Moriarty" not in whole


async def test_a_job_waits_on_the_gm_then_on_its_player(lab, gm, player, other, dice):
    await other.run(THEFT)
    theirs = await player.run("/party")
    assert f"Waiting on the GM\n1 {VESNA}: theft to approve" in theirs
    assert theirs.buttons == ["Nudge"]
    job = await take_up(gm, await gm.run("/party"), "Theft to approve")
    await gm.click(job, "Approve")
    party = await other.run("/party")
    assert f"Waiting on {VESNA}" in party
    job = await take_up(other, party, "Theft to roll")
    await other.click(job, "Cancel")
    await lab.refuses(take_up(other, party, "Theft to roll"), "no longer waiting")


async def test_what_began_out_of_sight_stays_there(lab, gm, player, other):
    await other.run(THEFT, at=lab.thread(lab.channel, gm, other))
    assert "theft" not in await player.run("/party")
    job = await take_up(gm, await gm.run("/party"), "Theft to approve")
    assert not job.public
    assert not (await gm.click(job, "Veto")).public
    assert "theft" not in await player.run("/history show")


async def test_checks_operations_and_turns_are_listed(lab, gm, player, other, dice):
    await other.run("/transgression 4")
    await other.run("/mania gain source:rant")
    await other.run("/mania gain source:Deep Inspiration")
    await player.run("/wonder install Second Heart installer:Vesna")
    await gm.run("/battle start")
    dice.load(5)
    await player.run("/battle join")
    await gm.run("/battle next")
    party = await gm.run("/party")
    opened = {label: (await gm.click(party, label)).buttons[0] for label in party.buttons[:4]}
    assert opened == {
        "1. Mania for Deep Inspiration": "Give Mania",
        "2. Degeneration check at level 4": "Roll degeneration",
        "3. Operation to accept": "Accept",
        "4. Unmada check": "Roll unmada check",
    }
    listed = re.sub(" · <t:.*", "", party.text)
    assert f"on {VESNA}\n2 Degeneration check at level 4\n3 {TOBIAS}: operation to accept" in listed
    assert "Next" in (await gm.click(party, f"5. {TOBIAS}'s turn in the battle")).buttons
    closing = await gm.run("/next chapter")
    assert "Still waiting: 5 things" in closing.private
    assert "waiting" not in closing.public


async def test_a_concealed_wonders_fault_and_rampage_wait_for_the_gm(lab, gm, player, other, dice):
    await player.run("/wonder add Ring axiom:skafoi rank:5 concealed:yes")
    dice.load(10, 2)
    havoc = await player.run("/wonder havoc Ring")
    assert "waits for the GM" in havoc.private
    assert not havoc.buttons
    dice.load(5)
    assert "waits for the GM" in await player.run("/wonder havoc Ring")
    assert "Ring" not in await other.run("/party")
    party = await gm.run("/party")
    assert (await take_up(gm, party, "Ring runs amok")).buttons == ["Shut down"]
    fault = await take_up(gm, party, "Fault to name in Ring")
    named = await gm.submit(await gm.click(fault, "Name the fault"), {"fault": "Hums"})
    assert not fault.public + named.public
    assert "fault" not in await gm.run("/party")


async def test_a_secret_job_reaches_the_gm_and_nobody_else(lab, gm, player, other, dice):
    before = await player.run("/history show")
    said = [await other.run(f"{THEFT} modifier:-20 secret:yes")]
    assert "/party" in said[0]
    assert "Approve" not in said[0].buttons
    said.append(await take_up(gm, await gm.run("/party"), "Theft to approve"))
    said.append(await gm.click(said[-1], "Approve"))
    said.append(await take_up(other, await other.run("/party"), "Theft to roll"))
    dice.load(1)
    said.append(await other.click(said[-1], "Roll"))
    assert "Nothing." in await player.run("/party")
    said.append(await take_up(other, await other.run("/party"), "Dot for The Night Shift to lose"))
    said.append(await other.click(said[-1], "Lose Number"))
    said.append(await other.click(said[-1], "Confirm"))
    assert "A dot of Number is lost" in said[-1]
    assert not any(one.public for one in said)
    assert (await player.run("/history show")).text == before.text


async def test_a_secret_transgression_is_secret_to_its_end(lab, gm, player, other, dice):
    before = await player.run("/history show")
    check = await other.run("/transgression 1 deed:Betrayal secret:yes")
    assert "Betrayal" not in await other.run("/character show")
    assert "Nothing." in await player.run("/party")
    dice.load(*[2] * 8)
    fall = await other.click(check, "Roll degeneration")
    card = await take_up(gm, await gm.run("/party"), "Derangement to name")
    named = await gm.submit(await gm.click(card, "Name derangement"), {"derangement": "Paranoia"})
    assert "Paranoia" in named
    assert not any(one.public for one in (check, fall, card, named))
    assert (await player.run("/history show")).text == before.text


async def test_a_secret_deed_that_asks_nothing_of_the_gm_still_reaches_them(lab, gm, other, dice):
    await gm.run("/campaign rules dirty_work_approval value:off")
    await other.run(f"{THEFT} safe:yes secret:yes")
    await other.run("/transgression 10 deed:A fib secret:yes")
    check = await other.run("/transgression 1 deed:Murder secret:yes")
    dice.load(8, 8)
    await other.click(check, "Roll degeneration")
    assert "Nothing." in await other.run("/party")
    for words in ("Rob Tobias", "A fib", "Murder"):
        party = await gm.run("/party")
        card = await gm.click(party, party.buttons[0])
        assert words in card.private
        await gm.click(card, "Seen")
    assert "Nothing." in await gm.run("/party")


async def test_a_gm_role_is_pinged_if_it_can_be_mentioned(lab, gm, other):
    def last_roles():
        bodies = [one.json for one in lab.env.http_requests if isinstance(one.json, dict)]
        allowed = [body.get("data", body).get("allowed_mentions") for body in bodies]
        return [int(role) for role in [*filter(None, allowed)][-1].get("roles", [])]

    await gm.run("/campaign gm", who=lab.guild.create_role("Quiet"))
    assert "waits in /party" in (await other.run(THEFT)).public
    assert last_roles() == []
    loud = lab.guild.create_role("Loud", mentionable=True)
    await gm.run("/campaign gm", who=loud)
    said = await other.run(THEFT)
    assert f"<@&{loud.id}>" in said
    assert "/party" not in said
    assert last_roles() == [loud.id]


async def test_a_micronauts_party(server, gm, player, other):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run("/persona import kessa.yaml")
    await other.run(f"/persona create Brakk traits:{BRAKK}")
    await gm.run("/micro battle 4d6")
    party = await gm.run("/party")
    assert [said.text.count("Grit") for said in (party, await player.run("/party"))] == [2, 1]
    assert "Join" in (await gm.click(party, "1. Round 1 to play")).buttons
