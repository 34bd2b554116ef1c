"""Play goes on from the midplay fixtures, which tests/released/README.md describes."""

import pytest

from tests.bot.midplay import RELEASED, SEEN, Midplay
from tests.dice import hits

# The release let a loan weigh on nobody, kept Mania bound in the implant of a deleted host, and
# gave the dead a wound penalty.
CORRECTED = {
    "Late Lazlo": {"speed": 7},
    "Dr. Vesna Halloran": {"load": 4},
    "Tobias Okonkwo-Reyes": {"load": 18},
    "Milo Mortal": {"load": 1},
    "Cora Collector": {
        "load": 11,
        "burden": "Extremely Encumbered",
        "defense": 1,
        "initiative": 2,
        "speed": 3,
    },
    "Silas Surgeon": {"bound_mania": 6, "most_mania": 24},
}
# Implants that Igor knows of are not in `bound_elsewhere`, and lending leaves `carried` alone.
REWRITTEN = {
    "Dr. Vesna Halloran": {"  carried: false": "  carried: true"},
    "Moriarty": {"  carried: false": "  carried: true", "bound_elsewhere: 3": "bound_elsewhere: 0"},
    "Silas Surgeon": {"bound_elsewhere: 5": "bound_elsewhere: 0"},
    "Ada Newname": {"bound_elsewhere: 6": "bound_elsewhere: 4"},
}


@pytest.fixture
async def old(_later, server):
    """The file is upgraded already, so that a refusal can be seen to change nothing."""
    midplay = Midplay(server)
    await midplay.gail.run("/campaign show")
    return midplay


@pytest.fixture(params=["database", "campaign file"])
async def harbor(request, old):
    """Glass Harbor, from either format. An import has new buttons, so these tests use commands."""
    if request.param == "campaign file":
        old.server.file.unlink()
        data = (RELEASED / "campaign-1-genius-midplay.jsonl.gz").read_bytes()
        await old.gail.run("/campaign import", file=("old.gz", data))
    return old


def cast(system):
    return SEEN["campaigns"][system]["characters"]


async def fill_in(person, card, button, changes=None):
    return await person.submit(await person.click(card, button), changes)


async def test_every_genius_has_the_figures_that_the_release_showed(harbor):
    for character in cast("genius"):
        sheet = await harbor.gail.run(f"/character show {character['label']}")
        was = character["figures"] | CORRECTED.get(character["name"], {})
        assert f"Defense {was['defense']} · Initiative +{was['initiative']}" in sheet
        assert f"Speed {was['speed']} ·" in sheet
        if was["most_mania"]:
            assert f" {was['mania']}/{was['most_mania']}\n" in sheet
        if was["bound_mania"]:
            assert f"Mania bound in wonders {was['bound_mania']} of" in sheet
        if was["load"]:
            assert f"Load {was['load']:g}: {was['burden']}" in sheet


@pytest.mark.parametrize(("system", "noun"), [("genius", "character"), ("micronauts", "persona")])
async def test_every_sheet_exports_all_that_it_did(old, system, noun):
    at = old.channels[SEEN["campaigns"][system]["channel"]]
    for character in cast(system):
        _, data = await (await old.gail.run(f"/{noun} export {character['label']}", at=at)).file()
        now = REWRITTEN.get(character["name"], {})
        expected = {now.get(line, line) for line in character["exported"].splitlines()}
        assert expected <= set(data.decode().splitlines())


async def test_loans_are_used_and_returned(harbor, dice):
    listed = await harbor.olly.run("/wonder list")
    assert "Worn Cloak · from Dr. Vesna Halloran" in listed
    assert "Sinister Cane" in listed
    assert "Moriarty" not in listed
    dice.load(*hits(1, of=3))
    assert "another's wonder −2 = 3 dice" in await harbor.olly.run("/wonder use Cane pool:5")
    await harbor.server.refuses(harbor.pat.run("/wonder use Worn Cloak"), "on loan")
    for wonder in "Worn Cloak", "Left Stepladder", "Mortal Torch", "Crew Radio", "Milo Whistle":
        assert f"takes {wonder} back" in await harbor.pat.run(f"/wonder lend {wonder}")
    assert "Worn Cloak" not in await harbor.olly.run("/wonder list")


async def test_a_wonder_is_back_from_a_deleted_borrower(harbor):
    await harbor.server.refuses(harbor.pat.run("/wonder lend Stray Compass"), "not on loan")
    assert "in use" in await harbor.pat.run("/wonder use Stray Compass")


@pytest.mark.parametrize(
    ("implant", "maker", "bound"),
    [
        ("Iron Liver", "Silas", "4 of 30"),
        ("Spy Gland", "Moriarty", "2 of 36"),
        ("Valve", "Ada", "4 of 18"),
    ],
)
async def test_removing_an_implant_frees_its_makers_mania(harbor, implant, maker, bound):
    await harbor.gail.confirm(f"/wonder remove {implant} character:Hob")
    assert f"Mania bound in wonders {bound}" in await harbor.gail.run(f"/wonder list {maker}")


async def test_a_makers_death_reaches_a_wonder_on_another_sheet(harbor, dice):
    dice.load(*hits(0, 2 + 3 + 1))
    said = await harbor.gail.run("/damage 8 kind:aggravated character:Moriarty")
    assert "Spy Gland is destroyed" in said
    assert "Sinister Cane is destroyed" in said
    assert "Hidden Made Key is destroyed" in said
    assert "Sinister Cane" not in await harbor.olly.run("/wonder list")


async def test_a_name_that_fits_two_characters_or_none_is_only_a_label(harbor, dice):
    # Only Ada's implant in Hob is known to be hers, since it binds her Mania.
    dice.load(2, 2)
    for maker in "Janus (#4)", "Janus (#5)", "Ada":
        await harbor.gail.run(f"/damage 20 kind:aggravated character:{maker}")
    listed = await harbor.nia.run("/wonder list")
    assert "made by Janus" in listed
    assert "made by Ada Oldname" in listed
    assert "orphan" not in listed


async def test_subjects_and_false_findings(harbor, dice):
    assert "Rank 1\nPrimary Axiom Apokalypsi" in await harbor.olly.run("/analyze crate hasty:yes")
    dice.load(*hits(1, of=6))
    assert "Rank 2\nPrimary Axiom Exelixi" in await harbor.pat.run("/analyze The scar")


async def test_seats_macros_and_ledgers(harbor, dice):
    dice.load(*hits(1, of=5))
    assert "Dexterity 3, Firearms +2 = 5 dice, 9-again" in await harbor.pat.run("/roll zap")
    assert "The Dawn Patrol · 8 heads · 1 of 3 uses left" in await harbor.pat.run("/beholden show")
    mabels = await harbor.olly.run("/beholden show character:Mabel")
    assert "New Guard · 11 heads · 2 of 3 uses left · owe a dot" in mabels


async def test_secrets_stay_secret(old):
    rolls = "/history show kind:roll"
    assert "Pat whispers in private" not in await old.olly.run(rolls)
    assert "Pat whispers in private" in await old.pat.run(rolls, at=old.channels["whispers"])
    assert "Nia feels watched" not in await old.nia.run(rolls)
    revealed = await old.gail.click(old.waiting["secret roll"], "Reveal")
    assert "SUCCESS (2)\n“Nia feels watched”\nDice 8 9 2" in revealed


async def test_the_last_action_is_undone(old):
    await old.server.refuses(old.pat.run("/undo"), "Only a GM")
    await old.gail.confirm("/undo")
    assert "Left Ladder · from Dr. Vesna Halloran" in await old.nia.run("/wonder list")
    await old.server.refuses(old.gail.run("/undo"), "nothing left to undo")


async def test_the_operation_is_accepted(old, dice):
    danger = await old.nia.click(old.waiting["operation"], "Accept")
    assert "wonders already present −1 = 11 dice" in danger
    dice.load(*hits(1, of=11), *hits(1, of=5))
    assert "Waiting Eye works" in await old.nia.click(danger, "Confirm")
    assert "Mania bound in wonders 6 of 30" in await old.pat.run("/wonder list Silas")


async def test_checks_are_rolled(old, dice):
    dice.load(*hits(0, of=3 + 6))
    fall = await old.pat.click(old.waiting["degeneration check"], "Roll degeneration")
    assert "Pat kidnaps a clerk" in fall
    assert "Obligation 7 → 6" in fall
    dice.load(2)
    check = await old.pat.click(old.waiting["unmada check"], "Roll unmada check")
    assert "Inspiration 2, excess Mania −1 = 1 die" in check


async def test_a_hosts_fault_is_named(old):
    card = old.waiting["fault of Bram Botched"]
    named = await fill_in(old.gail, card, "Name the fault", {"fault": "Creaks"})
    assert "The fault in Bram Botched is: Creaks" in named


async def test_a_wonders_fault_is_named_from_the_list(harbor):
    button = "Name the fault in Faulty Kettle"
    assert button not in (await harbor.pat.run("/wonder list")).buttons
    listed = await harbor.gail.run("/wonder list Vesna")
    named = await fill_in(harbor.gail, listed, button, {"fault": "Creaks"})
    assert "The fault in Faulty Kettle is: Creaks" in named


async def test_buttons_that_named_a_thing_are_out_of_date(old):
    for card, button in ("fault of Faulty Kettle", "Name the fault"), ("dot owed", "Lose Number"):
        await old.server.refuses(old.gail.click(old.waiting[card], button), "out of date")


async def test_the_blast_and_the_orphan_do_harm(old, dice):
    dice.load(*hits(2, of=6))
    blast = await fill_in(old.gail, old.waiting["blast"], "Name victims", {"victims": "Milo"})
    assert "Milo Mortal takes 2 lethal" in blast
    dice.load(2, 2)
    assert "2 bashing" in await old.olly.click(old.waiting["digging orphan"], "Dig for a turn")


async def test_dirty_work_goes_on(old, dice):
    dice.load(*hits(0, of=3))
    done = await old.pat.click(old.waiting["job awaiting its roll"], "Roll")
    assert "Pat wants the tide tables" in done
    assert "Mania 12 → 11\nUses (of 3) 2 → 3\nFailure penalty −1 → −2" in done
    approved = await old.gail.click(old.waiting["job awaiting approval"], "Approve")
    assert "harrying −1, earlier failures −2 = a chance die" in approved
    owing = await old.olly.run("/beholden show character:Mabel")
    question = await old.olly.click(owing, "Lose Prowess")
    assert "Prowess 2 → 1" in await old.olly.click(question, "Confirm")
    assert "owe a dot" not in await old.olly.run("/beholden show character:Mabel")


async def test_efforts_are_finished(old, dice):
    dice.load(*hits(4, of=8))
    assert "2 + 4 = 6" in await old.pat.click(old.waiting["extended action"], "Roll")
    dice.load(*hits(1, of=9))
    assert "teamwork +2 = 9 dice" in await old.olly.click(old.waiting["teamwork"], "Roll")


async def test_offers_are_taken_up(old):
    assert "Rested 1 day" in await old.olly.click(old.waiting["rest offer"], "Rest for the day")
    assert "Obligation 6 → 5" in await old.nia.click(old.waiting["import"], "Confirm")
    assert "Mania 8 → 11" in await fill_in(old.gail, old.waiting["deep inspiration"], "Give Mania")
    losses = old.waiting["casualties"]
    assert "Count 2 → 1" in await fill_in(old.gail, losses, "Losses: Brass Hounds")
    assert "Heads 5 → 4" in await fill_in(old.gail, losses, "Losses: Interns")


async def test_the_battle_turn_is_finished_and_the_mower_shut_down(old, dice):
    rooftop, amok = old.channels["rooftop"], old.waiting["wonder amok"]
    await old.server.refuses(old.pat.run("/mania channel 2", at=rooftop), "has used 2")
    board = await old.pat.click(old.waiting["Genius battle"], "Next")
    assert "Turn 1: Tobias Okonkwo-Reyes is up" in board
    assert "Thugs ×3 · one hurt" in board
    assert "The Dawn Patrol · Prowess 4 · 6 on the line, 2 through" in board
    for person in old.olly, old.pat, old.gail:
        await person.run("/battle next", at=rooftop)
    dice.load(*hits(0, of=15))
    turned = await old.gail.run("/battle next", at=rooftop)
    assert "Tick 2: STALEMATE" in turned
    assert "Turn 2: Dr. Vesna Halloran is up" in turned
    assert "pours 2 Mania into Amok Mower: it shuts down" in await old.pat.click(amok, "Shut down")


async def test_the_micronauts_battle_is_won(old, dice):
    gate = old.channels["gate"]
    await old.server.refuses(old.gail.run("/micro round", at=gate), "waits for")
    assert "Healthy → Bruised" in await old.pat.run("/micro grit 3", at=gate)
    assert "Healthy → Critical" in await old.olly.run("/micro grit 1", at=gate)
    last = await old.nia.run("/micro grit 3 character:Orrin", at=gate)
    assert "Bruised → Wounded" in last
    assert "Protects Kessa Vorn with 2D6" in last
    dice.load(*[2] * 14)
    assert "Round 2: VICTORY" in await old.gail.run("/micro round", at=gate)


async def test_the_duel_goes_on_and_its_old_injury_is_treated(old, dice):
    arena = old.channels["arena"]
    spent = await old.nia.run("/micro grit 1", at=arena)
    assert "Grit 2 → 1" in spent
    assert "Duel: round 3" in spent
    await old.gail.click(await old.gail.run("/micro end", at=arena), "Confirm")
    dice.load(2)
    assert "a target that the GM knows" in await old.olly.run("/micro aid Zeph", at=arena)


async def test_what_the_release_left_waiting_is_in_the_party(harbor):
    party, opened = await harbor.gail.run("/party"), set()
    for page in (1, 2):
        assert f"page {page} of" in party
        for label in [one for one in party.buttons if one[0].isdigit()]:
            assert "can't do that" not in await harbor.gail.click(party, label), label
            opened.add(label.partition(". ")[2])
        await harbor.gail.click(party, "Page ▶")
    assert opened >= {
        "Fault to name in Faulty Kettle",
        "Fault to name",
        "Amok Mower runs amok",
        "Operation to accept",
        "Dot for New Guard to lose",
        "Losses of Interns",
        "Mania for Deep Inspiration",
    }
