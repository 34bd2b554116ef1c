import pytest

from tests.examples import VESNA_FILE


def upload(data):
    return {"file": ("sheet.yaml", data)}


async def test_the_sheet_is_private_until_posted(table, player):
    sheet = await player.run("/character show")
    assert not sheet.public
    for line in [
        "Inspiration 3",
        "Mania ■■■■■■■□□□ 12/16",
        "Up to 3 Mania a turn",
        "Willpower ●●●● 4/4",
        "Health ⬜⬜⬜⬜⬜⬜⬜ unhurt",
        "Defense 3 · Initiative +5 · Speed 9 · Size 5",
        "Science 4 (Optics)",
        "The Night Shift · 8 heads · 3 of 3 uses left",
    ]:
        assert line in sheet
    assert "Optics" in (await player.click(sheet, "Post to the table")).public
    assert "Optics" in (await player.run("/character show post:yes")).public


async def test_guided_creation(table, other):
    guide = await other.run("/character create Ada")
    await other.choose(guide, "Catalyst", "Staunen")
    await other.choose(guide, "Inspiration", 2)
    form = await other.click(guide, "Attributes")
    assert form.boxes["Mental"] == "Intelligence 1\nWits 1\nResolve 1"
    step = await other.submit(form, {"Mental": "Intelligence 4\nWits 2\nResolve 3"})
    assert not step.public
    await table.restart()
    form = await other.click(guide, "Skills")
    await other.submit(form, {"Mental": "Crafts 3", "Specialties": "Crafts (Clocks)"})
    form = await other.click(guide, "Axioms and Merits")
    await other.submit(form, {"Axioms": "Automata 2", "Merits": "Strong Back 1"})
    done = await other.click(guide, "Done")
    assert "Ada" in done.public
    for line in [
        "Staunen",
        "12/12",
        "4/4",
        "Crafts 3 (Clocks)",
        "Automata 2",
        "Strong Back",
    ]:
        assert line in done.private


async def test_the_guide_hides_no_gain_once_the_character_is_in_play(table, other):
    guide = await other.run("/character create Ada")
    await other.run("/mania spend 1")
    assert "Inspiration 1 → 5" in (await other.choose(guide, "Inspiration", 5)).public


async def test_gains_are_posted_and_other_changes_are_not(table, gm, player, other):
    edit = await player.run("/character set int 5, wits=2")
    assert "Intelligence 4 → 5" in edit.public
    assert "Wits" not in edit.public
    assert "Wits 3 → 2" in edit.private
    assert "Wits" not in await other.run("/history show")
    assert "Wits" in await gm.run("/history show")
    await gm.run("/campaign rules announce_edits value:off")
    assert not (await player.run("/character set int 6")).public


async def test_the_edit_form_survives_a_restart(table, player):
    form = await player.run("/character edit")
    await table.restart()
    skills = form.boxes["Skills and specialties"].replace("Stealth 2\n", "")
    edit = await player.submit(form, {"name": "Vesna", "Skills and specialties": skills})
    assert "Stealth 2 → 0" in edit.private
    assert "Name Dr. Vesna Halloran → Vesna" in edit.public


async def test_a_stale_form_overwrites_nothing(table, gm, player):
    form = await player.run("/character edit")
    await gm.run("/character set wits 1 character:Vesna")
    await table.refuses(player.submit(form, {"Merits": ""}), "out of date")


async def test_export_and_import_again(table, player):
    await player.run("/willpower spend 1")
    name, data = await (await player.run("/character export")).file()
    assert name == "dr-vesna-halloran.yaml"
    assert "already matches" in await player.run("/character import", **upload(data))
    question = await player.run("/character import", **upload(data.replace(b"wits: 3", b"wits: 4")))
    assert "Wits 3 → 4" in question.private
    assert "Wits 3" in await player.run("/character show")
    assert "Wits 3 → 4" in (await player.click(question, "Confirm")).public


async def test_an_import_confirmed_late_overwrites_nothing(table, player):
    data = VESNA_FILE.replace(b"wits: 3", b"wits: 4")
    question = await player.run("/character import", **upload(data))
    await player.run("/mania spend 1")
    await table.refuses(player.click(question, "Confirm"), "out of date")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"name: A\nwitz: 3", "Line 2"),
        (b"#" * 800_000, "bytes"),
        (VESNA_FILE, "already a character"),
    ],
    ids=["typo", "huge", "someone else's name"],
)
async def test_bad_imports(table, other, data, cause):
    await table.refuses(other.run("/character import", **upload(data)), cause)


async def test_the_gms_characters_reach_no_player(table, gm, player):
    made = await gm.run("/character create Moriarty traits:wits 5")
    edited, spent = await gm.run("/character set wits 6"), await gm.run("/mania spend 1")
    assert not made.public + edited.public + spent.public
    for line in ("/character list", "/history show", "/character show Moriarti"):
        assert "Moriarty" not in await player.run(line)
    assert await player.suggestions("history show", "character") == ["Dr. Vesna Halloran"]
    await table.refuses(player.run("/history show entry:3"), "no entry #3 that you can see")

    await player.run("/character create Moriarty traits:wits 2")
    assert await gm.suggestions("character show", "character", "mor") == [
        "Moriarty (#2)",
        "Moriarty (#3)",
    ]
    assert "Wits 6" in await gm.run("/character show Moriarty (#2)")


async def test_a_gm_makes_a_character_for_a_player(table, gm, player, other):
    await gm.run("/character create Ada traits:wits 2 player:Olly")
    assert "Ada" in await other.run("/character show")
    await table.refuses(player.run("/character create Bea player:Olly"), "Only a GM")


async def test_use_give_and_delete(table, player, other):
    await player.run("/character create O'Hara traits:wits 2")
    await player.run("/character use vesna")
    assert "Vesna" in await player.run("/character show")
    assert "handed over" in (await player.confirm("/character give Olly character:O’Hara")).public
    await table.refuses(player.run("/character show O'Hara"), "not yours")
    assert "Character deleted" in (await other.confirm("/character delete")).public
    await table.refuses(other.run("/character show"), "You have no character")
    assert "O'Hara was deleted" in await player.run("/history show")


async def test_long_lists_are_reachable(table, player):
    for number in range(26):
        await player.run(f"/character create Clone {number:02} traits:wits 2")
    assert len(await player.suggestions("character use", "character")) == 25
    assert await player.suggestions("character use", "character", "25") == ["Clone 25"]
    listed = await player.run("/character list")
    assert "Clone 25" in await player.click(listed, "Page ▶")


async def test_a_sheet_too_long_for_a_message_is_attached_whole(table, player):
    def lines(template, count):
        return "".join(template.format(f"{'_' * 2}{n:02}{'*' * 55}") for n in range(count))

    data = (
        "name: Long\nmerits:\n"
        + lines("  {}: 1\n", 40)
        + "vulnerabilities:\n"
        + lines("- {}\n", 20)
    )
    _, attached = await (await player.run("/character import", **upload(data.encode()))).file()
    assert attached.count(b"*" * 55) == 60


@pytest.mark.parametrize(
    ("name", "markdown"),
    [
        ("@everyone", r"\@everyone"),
        ("**x", r"\*\*x"),
        ("[a](https://example.com)", r"\[a\](https\://example.com)"),
        ("# <@1> :x: `y`", r"\# \<@1> \:x: \`y\`"),
    ],
)
async def test_names_show_as_typed(table, player, name, markdown):
    await player.run(f"/character create {name} traits:wits 2")
    listed = await player.run("/character list")
    assert f"**{markdown}**" in listed.messages[0].embeds[0].description
    assert table.pinged() == []


async def test_a_whole_name_beats_a_longer_one_that_starts_with_it(table, gm):
    await gm.run("/character create Daniel traits:stamina 2")
    await gm.run("/character create Dan traits:stamina 2")
    assert "Dan\nTakes" in await gm.run("/damage 2 kind:lethal character:dan")
    assert "unhurt" in await gm.run("/character show Daniel")
    await table.refuses(gm.run("/damage 2 kind:lethal character:Da"), "could be")


@pytest.mark.parametrize(
    ("held", "most", "bar"),
    [(4, 5, "■■■■□"), (15, 16, "■■■■■■■■■□"), (1, 30, "■□□□□□□□□□"), (0, 30, "□□□□□□□□□□")],
)
async def test_the_mania_bar_is_full_or_empty_only_when_the_pool_is(table, player, held, most, bar):
    await player.run(f"/character set mania_max {most}, mania {held}")
    assert f"Mania {bar} {held}/{most}" in await player.run("/character show")
