"""Play goes on from the fixtures of 16d93cb, which tests/released/README.md describes."""

from typing import NamedTuple

import pytest

from tests.bot.midplay import DATABASE_16D93CB, RELEASED, SEEN_16D93CB, Midplay
from tests.bot.walk.walker import LevelDice, snapshot, was_refused
from tests.dice import HIT, MISS

GAMES = [("genius", "character"), ("micronauts", "persona")]


@pytest.fixture
def dice():
    """Every die shows `face`, so a pool of hits has as many successes as dice."""
    return LevelDice()


@pytest.fixture
def old(_later, server):
    return Midplay(server, SEEN_16D93CB, DATABASE_16D93CB)


@pytest.fixture(params=["database", "campaign files"])
async def either(request, old):
    """An import has new buttons, so tests of both formats use commands."""
    if request.param == "campaign files":
        old.server.file.unlink()
        for system, campaign in SEEN_16D93CB["campaigns"].items():
            data = (RELEASED / f"campaign-2-{system}-16d93cb.jsonl.gz").read_bytes()
            at = old.channels[campaign["channel"]]
            await old.gail.run("/campaign import", at=at, file=("old.gz", data))
    return old


def cast(system):
    return SEEN_16D93CB["campaigns"][system]["characters"]


async def test_every_genius_has_the_figures_that_the_release_showed(old):
    for character in cast("genius"):
        sheet = await old.gail.run(f"/character show {character['label']}")
        was = character["figures"]
        assert f"Defense {was['defense']} · Initiative +{was['initiative']}" in sheet
        assert f"Speed {was['speed']} ·" in sheet
        if was["most_mania"]:
            assert f" {was['mania']}/{was['most_mania']}\n" in sheet
        if was["bound_mania"]:
            assert f"Mania bound in wonders {was['bound_mania']} of" in sheet
        if was["load"]:
            assert f"Load {was['load']:g}: {was['burden']}" in sheet


@pytest.mark.parametrize(("system", "noun"), GAMES)
async def test_every_sheet_exports_all_that_it_did(either, system, noun):
    at = either.channels[SEEN_16D93CB["campaigns"][system]["channel"]]
    for character in cast(system):
        exported = await either.gail.run(f"/{noun} export {character['label']}", at=at)
        _, data = await exported.file()
        assert set(character["exported"].splitlines()) <= set(data.decode().splitlines())


@pytest.mark.parametrize(
    ("system", "noun", "shown"),
    [(*GAMES[0], ("Intelligence 4, Wits 3", "Science 4 (Optics)")), (*GAMES[1], ("Fate D4",))],
)
async def test_an_exported_stat_block_imports(server, gm, player, system, noun, shown):
    await gm.run(f"/campaign create New system:{system}")
    data = (RELEASED / f"sheet-{system}-16d93cb.txt").read_bytes()
    preview = await player.run(f"/{noun} import", file=("sheet.txt", data))
    await player.click(preview, "Confirm")
    sheet = await player.run(f"/{noun} show")
    assert all(trait in sheet for trait in shown), sheet


async def test_no_old_button_or_menu_is_out_of_date(old):
    await old.gail.run("/campaign show")
    out_of_date = []
    for name, cards in SEEN_16D93CB["waiting"].items():
        for card in cards:
            person, menus = old.server.people[card.get("shown_to", "Gail")], card.get("menus", {})
            # A forecast takes seconds.
            for label in sorted({*card["controls"], *menus} - {"Forecast"}):
                with snapshot(old.server) as restore:
                    if label in menus:
                        first, *_ = menus[label]["options"].values()
                        said = await person.choose(old.copy_of(card), label, first)
                    else:
                        said = await person.click(old.copy_of(card), label)
                    restore()
                if "out of date" in said:
                    out_of_date.append((name, label))
    assert out_of_date == [("casualties", "Losses: Interns")], "Only that one was used already"


class Press(NamedTuple):
    """After `who` presses the button, the GM sees `shows` in the answer to `look`."""

    card: str
    who: str
    button: str
    look: str
    shows: str
    form: dict | None = None
    face: int = MISS
    confirm: bool = False


def sheet_of(name):
    return f"/character show {name}"


PRESSES = {
    "wonders": [
        Press(
            "fault of Pocket Sun",
            "Gail",
            "Name the fault",
            "/wonder list Tobias",
            "Glares",
            {"fault": "Glares"},
        ),
        Press(
            "fault of Faulty Kettle",
            "Gail",
            "Name the fault",
            "/wonder list Vesna",
            "Creaks",
            {"fault": "Creaks"},
        ),
        Press("wonder amok", "Pat", "Shut down", sheet_of("Silas"), "20/22"),
        Press("digging orphan", "Olly", "Dig for a turn", sheet_of("Dora"), "2 lethal, 2 bashing"),
        Press("new day", "Olly", "Roll", "/wonder list Tobias", "9 of 18", face=HIT),
        Press("wonder draft", "Olly", "Build", "/wonder list Dora", "1 of 18", face=HIT),
        Press("borrowed wonder", "Olly", "Return", sheet_of("Vesna"), "Load 5.5"),
        Press(
            "blast", "Gail", "Name victims", sheet_of("Hob"), "10 lethal", {"victims": "Hob"}, HIT
        ),
        Press(
            "secret blast",
            "Gail",
            "Name victims",
            sheet_of("Bram"),
            "7 lethal",
            {"victims": "Bram"},
            HIT,
        ),
    ],
    "surgery": [
        Press(
            "operation", "Nia", "Accept", "/wonder list Bram", "Waiting Eye", face=HIT, confirm=True
        ),
        Press(
            "operation to confirm",
            "Olly",
            "Confirm",
            "/wonder list Tobias",
            "in the body",
            face=HIT,
        ),
        Press(
            "extraction by beholden",
            "Gail",
            "Confirm",
            "/wonder list Ada",
            "not installed",
            face=HIT,
        ),
        Press(
            "fault of Bram Botched",
            "Gail",
            "Name the fault",
            "/character export Bram",
            "Limps",
            {"fault": "Limps"},
        ),
    ],
    "beholden": [
        Press(
            "job awaiting its roll",
            "Pat",
            "Roll",
            "/beholden show character:Silas",
            "0 of 2 uses left",
            face=HIT,
        ),
        Press(
            "job awaiting approval",
            "Gail",
            "Approve",
            "/beholden show Night Shift character:Vesna",
            "1 of 3 uses left",
        ),
        Press(
            "dot owed",
            "Olly",
            "Lose Number",
            "/beholden show Old Guard character:Mabel",
            "5 heads",
            confirm=True,
        ),
        Press("recruit", "Gail", "They join", "/beholden show character:Ada", "2 heads"),
        Press(
            "casualties",
            "Gail",
            "Losses: Brass Hounds",
            "/character export Tobias",
            "count: 1\n  combat: true",
            {},
        ),
    ],
    "checks and points": [
        Press("degeneration check", "Pat", "Roll degeneration", sheet_of("Vesna"), "Obligation 6"),
        Press(
            "secret degeneration check",
            "Nia",
            "Roll degeneration",
            sheet_of("Cora"),
            "Obligation 6",
        ),
        Press(
            "derangement to name",
            "Gail",
            "Name derangement",
            "/character export Mabel",
            "Vertigo",
            {"derangement": "Vertigo"},
        ),
        Press("unmada check", "Gail", "Mark unmada", "/character export Dora", "unmada: true"),
        Press("deep inspiration", "Gail", "Give Mania", sheet_of("Cora"), "18/18", {}),
        Press("mania offer", "Olly", "Accept", sheet_of("Silas"), "18/22"),
        Press("new day", "Olly", "Rest for 2 days", "/character export Tobias", "lethal: 0"),
    ],
    "sheets": [
        Press("experience quote", "Olly", "Confirm", "/character export Quentin", "experience: 17"),
        Press("pending edit", "Nia", "Confirm", sheet_of("Edith"), "Size 3"),
        Press("import", "Nia", "Confirm", sheet_of("Ingrid"), "Obligation 5"),
        Press("pending character", "Gail", "Confirm", "/history show", "Zed Pasted"),
        Press("sheet", "Pat", "Mania +1", sheet_of("Vesna"), "12/17"),
    ],
}


async def seen_by_gm(old, line):
    said = await old.gail.run(line)
    assert not was_refused(said), said
    return (await said.file())[1].decode() if " export " in line else said.text


@pytest.mark.parametrize("subject", PRESSES)
async def test_what_was_waiting_is_finished(old, dice, subject):
    for press in PRESSES[subject]:
        assert press.shows not in await seen_by_gm(old, press.look), press
        person, dice.face = old.server.people[press.who], press.face
        said = await person.click(old.waiting[press.card], press.button)
        if press.form is not None:
            said = await person.submit(said, press.form)
        if press.confirm:
            said = await person.click(said, "Confirm")
        assert press.shows in await seen_by_gm(old, press.look), (press, said)


async def test_a_wonder_is_reloaded_from_its_old_card_once_the_battle_is_over(old):
    assert "battle ends" in await old.pat.click(old.waiting["wonder"], "Reload")
    await old.gail.click(await old.gail.run("/battle end", at=old.channels["rooftop"]), "Confirm")
    await old.pat.click(old.waiting["wonder"], "Reload")
    assert "3 of 3" in await old.gail.run("/wonder list Vesna wonder:Raygun")


async def test_efforts_and_calls_are_finished(old, dice):
    dice.face = HIT
    assert "2 + 7 = 9" in await old.pat.click(old.waiting["extended action"], "Roll")
    assert "SUCCESS (5)" in await old.olly.click(old.waiting["teamwork"], "Roll")
    called = await old.olly.click(old.waiting["call"], "Roll")
    assert "Vesna Halloran: SUCCESS (1)" in called
    assert "Okonkwo-Reyes: SUCCESS (4)" in called
    secretly = await old.gail.click(old.waiting["secret call"], "Roll the rest")
    assert "Silas Surgeon: SUCCESS (1)" in secretly.private
    assert "SUCCESS" not in secretly.public


async def test_secret_rolls_stay_secret_until_revealed(old):
    for card, words, channel in (
        ("blind roll", "Nia feels watched", "table"),
        ("secret roll", "Pat palms a key", "table"),
        ("NPC's roll", "Gail plots", "table"),
        ("secret task", "Pat listens", "gate"),
    ):
        at = old.channels[channel]
        assert words not in await old.olly.run("/history show kind:roll", at=at)
        assert words in (await old.gail.click(old.waiting[card], "Reveal")).public
        assert words in await old.olly.run("/history show kind:roll", at=at)


async def test_a_players_history_has_no_secret_of_anothers(either):
    secrets = ("Moriarty", "Lookout", "Doom Engine", "Hush Box", "Secret Ring")
    secrets += ("Pat wants the clerk", "Nia robs a grave", "Pat palms a key", "Nia feels watched")
    _, everything = await (await either.gail.run("/history export")).file()
    _, ollys = await (await either.olly.run("/history export")).file()
    assert b"Olly lights a pipe" in ollys
    assert [secret for secret in secrets if secret.encode() not in everything] == []
    assert [secret for secret in secrets if secret.encode() in ollys] == []


async def test_a_secret_job_is_approved_from_the_party(either):
    party = await either.gail.run("/party")
    for _ in range(10):
        if found := [label for label in party.buttons if "Kidnapping" in label]:
            break
        await either.gail.click(party, "Page ▶")
    approved = await either.gail.click(await either.gail.click(party, found[0]), "Approve")
    assert "Pat wants the clerk" in approved.private
    assert "Pat wants the clerk" not in approved.public


async def test_projects_fall_due_on_their_days(old):
    for days, builder in (3, "Silas"), (2, "Ada"), (2, "Moriarty"):
        assert "Roll" not in (await old.gail.run(f"/wonder list {builder}")).buttons
        passed = await old.gail.run(f"/next day count:{days}")
        assert "Roll" in (await old.gail.run(f"/wonder list {builder}")).buttons
        assert "Hush Box" not in passed.public
        assert "Doom Engine" not in passed.public


async def test_loans_and_implants_keep_their_owners(old):
    borrowed = await old.olly.run("/wonder list")
    assert "Sinister Cane" in borrowed
    assert "Moriarty" not in borrowed
    await old.gail.run("/wonder lend Sinister Cane character:Moriarty")
    assert "Sinister Cane" not in await old.olly.run("/wonder list")
    await old.gail.confirm("/wonder remove Iron Liver character:Hob")
    assert "6 of 30" in await old.pat.run("/wonder list Silas")


async def rows(person, board):
    """The initiative order as that person may know it, from both pages of Details."""
    details = await person.click(board, "Details")
    first = details.text
    await person.click(details, "Page ▶")
    return f"{first}\n{details.text}"


async def test_the_battle_is_as_it_was_left(old):
    board = old.waiting["Genius battle"]
    known, seen = await rows(old.gail, board), await rows(old.pat, board)
    for figure in "Health 2/5", "Health 7/12", "Health 7/8", "Moriarty", "Sniper", "Cursed":
        assert figure in known
    for state in "delaying", "holding Ogre", "immobilized", "disarmed", "aiming +1", "Poisoned (3)":
        assert state in seen
    for name in "The Stranger", "Cultist 2", "Thugs ×4", "Henchmen ×2", "Militia ×3":
        assert name in seen
    assert "Moriarty" not in seen
    assert "Sniper" not in seen
    assert was_refused(await old.pat.run("/willpower spend 1", at=old.channels["rooftop"]))


async def test_wounds_reach_a_sheet_under_an_alias_but_not_a_copied_one(old):
    for target in "The Stranger", "Cultist 2", "Thugs":
        await old.gail.run(f"/damage 2 kind:lethal target:{target}", at=old.channels["rooftop"])
    assert "lethal: 3" in await seen_by_gm(old, "/character export Moriarty")
    assert "lethal: 0" in await seen_by_gm(old, "/character export Cultist")
    board = await old.pat.run("/battle show", at=old.channels["rooftop"])
    assert "Thugs 2 ×3 · unhurt · 1 down" in board
    revealed = await old.gail.click(await old.gail.run("/roll wits character:Moriarty"), "Reveal")
    assert "The Stranger" in revealed.public


async def test_the_battle_goes_on_and_ends(old):
    rooftop = old.channels["rooftop"]
    await old.olly.click(old.waiting["Genius battle"], "Step in")
    assert "Tobias Okonkwo-Reyes is up" in await old.pat.click(old.waiting["attack"], "End turn")
    assert "The Stranger is up" in await old.olly.run("/battle next", at=rooftop)
    for _ in range(15):
        turned = await old.gail.run("/battle next", at=rooftop)
        assert "Sniper" not in turned.public
        if "Turn 3" in turned:
            break
    assert "Tick 3" in turned
    assert "Poisoned (2)" in turned
    assert "2 through, 1 fallen" in turned
    recap = await old.gail.click(await old.gail.run("/battle end", at=rooftop), "Confirm")
    assert "The Stranger" in recap.public
    assert "Moriarty" not in recap.public
    await old.gail.submit(await old.gail.click(recap, "Losses: Henchmen"))
    assert "10 heads" in await old.gail.run("/beholden show character:Moriarty")
    assert was_refused(await old.gail.run("/battle show", at=rooftop))


async def test_the_ambush_begins(old):
    assert "Hob Host is up" in await old.gail.click(old.waiting["battle not begun"], "Begin")
    assert "Turn 2" in await old.nia.run("/battle next", at=old.channels["cellar"])


async def test_the_last_actions_are_undone(old):
    for _ in range(3):
        await old.gail.confirm("/undo")
    assert "bashing: 0" in await seen_by_gm(old, "/character export Inspector Vale")
    assert "experience: 6" in await seen_by_gm(old, "/character export Una")
    assert "18/18" in await old.gail.run(sheet_of("Mabel"))


async def test_an_old_tick_is_undone_with_all_that_built_on_it(old):
    await old.gail.confirm("/undo entry:376")
    board = await old.gail.run("/battle show", at=old.channels["rooftop"])
    assert "Turn 1" in board
    assert "Thugs ×5" in board
    assert "Henchmen ×" not in board


async def test_undo_goes_back_as_far_as_it_did(old):
    for _ in range(200):
        await old.gail.confirm("/undo")
    assert was_refused(await old.gail.run("/undo"))
    for channel in "rooftop", "cellar":
        assert was_refused(await old.gail.run("/battle show", at=old.channels[channel]))
    assert "Interns · 6 heads" in await old.pat.run("/beholden show")


async def test_the_micronauts_battle_is_won(old, dice):
    gate, board = old.channels["gate"], old.waiting["Micronauts battle"]
    assert was_refused(await old.gail.run("/micro round", at=gate))
    await old.olly.choose(board, "Grit for Brakk", 3)
    await old.nia.run("/micro grit 2", at=gate)
    for name, grit in ("Brakk", "0 of 3"), ("Orrin", "1 of 4"):
        sheet = await old.gail.run(f"/persona show {name}", at=gate)
        assert "Wounded" in sheet
        assert grit in sheet
    assert "Round 2: VICTORY" in await old.gail.run("/micro round", at=gate)


async def test_the_duels_go_on(old):
    arena = old.channels["arena"]
    await old.nia.run("/micro grit 1 character:Zeph", at=arena)
    assert "Wounded" in await old.nia.run("/persona show Zeph", at=arena)
    assert "round 3" in await old.gail.run("/micro round", at=arena)
    rolled = await old.gail.click(old.waiting["duels not begun"], "Round")
    assert "Tam, interfering" in rolled.public
    assert "Vex against Wren" in rolled.public
    assert "Bruised" in await old.gail.run("/persona show Baron", at=arena)
