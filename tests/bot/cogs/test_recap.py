import discord

from tests.bot.cogs.genius.conftest import lab
from tests.bot.cogs.micronauts.play import BRAKK
from tests.dice import hits

__all__ = ["lab"]

VESNA, TOBIAS = "Dr. Vesna Halloran", "Tobias Okonkwo-Reyes"


def told(recap):
    return [
        line.split(" ", 1)[1]
        for line in recap.text.splitlines()
        if line.startswith("#") and line[1].isdigit()
    ]


async def chronicle(person, recap):
    name, data = await (await person.click(recap, "Download")).file()
    assert name.endswith("-chronicle.md")
    return data.decode()


async def test_it_tells_what_happened_since_you_last_acted(lab, gm, player, other, dice):
    await gm.run("/note add Before")
    await player.run("/mania spend 1")
    await gm.run("/next scene title:The Docks")
    dice.load(*hits(5, of=5))
    await other.run("/roll 5 # Picks the lock")
    dice.load(8)
    await other.run("/roll 1 # Routine")
    await gm.run("/note add The ferryman knows title:Clue")
    await gm.run("/next day count:14 title:The Wake")
    await gm.run("/damage 2 kind:lethal character:Tobias")
    await gm.run("/xp award 3 character:Tobias")
    await gm.run("/damage 9 kind:aggravated character:Vesna")
    await gm.run("/call 1")
    before = lab.stored()

    recap = await player.run("/recap")
    assert lab.stored() == before
    assert not recap.public
    assert told(recap) == [
        f"{VESNA}: exceptional success (5) “Picks the lock”",
        "A note “Clue: The ferryman knows”",
        "14 days pass",
        f"{VESNA} dies",
    ]
    order = [
        "Scene 2 “The Docks”",
        "Clue",
        "Scene 3 “The Wake”",
        "dies",
        f"{TOBIAS} takes 2 lethal",
    ]
    order += ["experience 0 → 3", "Now ", "Waiting for you", "Call for 1"]
    assert sorted(order, key=recap.text.index) == order
    assert "Roll" in (await player.click(recap, recap.buttons[0])).buttons


async def test_each_stretch(table, gm, player):
    for step in "chapter", "day", "scene":
        await gm.run(f"/note add Before the {step}")
        await gm.run(f"/next {step}")
    await gm.run("/note add Now")
    counts = {"since:scene": 1, "since:day": 2, "since:chapter": 3, "since:the start": 4}
    for option, count in (counts | {"chapter:1": 1}).items():
        recap = await player.run(f"/recap {option}")
        assert recap.text.count("A note") == count, option
        assert told(await player.click(recap, "Post")) == told(recap)
    assert "Nothing to retell" in await gm.run("/recap")
    await table.refuses(player.run("/recap chapter:3"), "no chapter 3 yet")
    await table.refuses(player.run("/recap chapter:1 since:day"), "not both")


async def test_a_battle_is_told_by_how_it_ended(table, gm, player, dice):
    await gm.run("/battle start")
    dice.load(5, 5, 5)
    await gm.run("/battle join character:Vesna")
    await gm.run("/battle add Thug initiative:1 count:3 health:2")
    await gm.run("/battle add Sniper initiative:2 hidden:yes")
    await gm.run("/battle next")
    await gm.run("/battle set Thug count:0")
    await gm.confirm("/battle end")
    begins, ends = told(await player.run("/recap"))
    assert begins == "A battle begins"
    assert ends.endswith(f"Standing: {VESNA}. Down: Thug ×3")


async def test_no_secret_is_posted_or_downloaded(table, gm, player, dice):
    shut = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    shut[gm.actor] = discord.PermissionOverwrite(view_channel=True)
    backstage = table.guild.create_text_channel("backstage", overwrites=shut)
    await gm.run("/campaign use Glass", at=backstage)
    await gm.run("/note add Backstage", at=backstage)
    await gm.run("/character create Moriarty")
    plan = await gm.run("/note add Twist secret:yes")
    dice.load(*hits(5, of=5))
    await gm.run("/roll 5 # Whisper secret:gm")
    secrets = "Backstage", "Moriarty", "Twist", "Whisper"

    own = await gm.run("/recap since:the start")
    assert all(secret in own.private for secret in secrets)
    shown = [
        (await gm.click(own, "Post")).public,
        await chronicle(gm, own),
        (await player.run("/recap since:the start")).text,
        (await gm.run("/next chapter")).public,
    ]
    assert all(VESNA in text for text in shown)
    assert not [secret for secret in secrets for text in shown if secret in text]

    await gm.click(plan, "Reveal")
    assert told(await player.run("/recap")) == ["A note is revealed “Twist”"]
    assert (await gm.run("/recap since:the start")).text.count("Twist") == 1


async def test_what_was_undone_is_not_told(table, gm, player):
    await gm.run("/damage 9 kind:aggravated character:Vesna")
    await gm.confirm("/undo")
    recap = await player.run("/recap")
    assert "Nothing to retell" in recap
    assert "aggravated" not in recap
    assert "dies" not in await chronicle(player, recap)


async def test_too_much_keeps_the_weightiest_on_two_cards(table, gm, player, dice):
    await gm.run("/damage 9 kind:aggravated character:Vesna")
    dice.load(*hits(5, of=5))
    await gm.run("/roll 5 # Lucky")
    words = "@everyone *long* " * 100
    for number in range(30):
        await gm.run(f"/note add {words}End title:Clue{number}")
    recap = await player.run("/recap")
    assert [len(message.attachments) for message in recap.messages] == [0, 0]
    assert told(recap)[0] == f"{VESNA} dies"
    assert "Clue29" in recap
    assert "Lucky" not in recap
    assert "left out" in recap
    assert len((await player.click(recap, "Post")).messages) == 2
    assert not table.pinged()

    whole = await chronicle(player, recap)
    assert whole.startswith(f"# Glass Harbor\n\n## Chapter 1\n\n### Scene 1\n\n- {VESNA} joins")
    assert (whole.count("End”"), whole.count("Lucky")) == (30, 1)


async def test_an_imported_campaign_has_its_story(table, gm):
    await gm.run("/next scene title:The Docks")
    await gm.run("/note add Clue")
    file = await (await gm.run("/campaign export")).file()
    annex = table.guild.create_text_channel("annex")
    await gm.run("/campaign import name:Copy", at=annex, file=file)
    copy = await gm.run("/recap since:the start", at=annex)
    assert (
        copy.text.replace("Copy", "Glass Harbor") == (await gm.run("/recap since:the start")).text
    )


async def test_micronauts(server, gm, player):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run(f"/persona create Brakk traits:{BRAKK}")
    await gm.run("/micro battle 4d6")
    await gm.confirm("/micro end")
    begins, ends = told(await player.run("/recap"))
    assert begins.startswith("A battle begins against")
    assert "fight" in ends


async def test_bleeding_to_death_is_told(table, gm, player):
    await gm.run("/damage 8 kind:lethal character:Vesna")
    party = await gm.run("/party")
    assert "Drop" not in party.buttons
    card = await gm.click(party, party.buttons[0])
    for _ in range(6):
        last = await gm.click(card, "A minute passes")
    await gm.click(last, "Confirm")
    assert told(await player.run("/recap")) == [f"{VESNA} is dying", f"{VESNA} has died"]


async def test_jobs_executions_and_wonders_are_told(lab, gm, player, other, dice):
    await gm.run("/campaign rules dirty_work_approval value:off")
    job = await other.run("/dirtywork theft target:guard goal:The ledger modifier:-20")
    dice.load(2)
    await other.click(job, "Roll")
    await other.confirm("/beholden execute Night Shift")
    await gm.run("/wonder add Toaster axiom:automata rank:1 character:Vesna")
    await gm.confirm("/wonder orphan Toaster character:Vesna")
    job, execution, *_, orphan = told(await player.run("/recap"))[1:]
    assert job.endswith("theft with The Night Shift: failure “The ledger”")
    assert execution.endswith("summary execution")
    assert orphan.startswith("Toaster is now an orphan")


async def test_it_tells_of_deaths_and_wonders_that_came_by_an_edit(lab, gm, player):
    await player.run("/note add Before")
    await gm.run("/wonder add Kite axiom:skafoi rank:1 character:Tobias")
    await gm.confirm("/wonder remove Aether Goggles character:Tobias")
    await gm.run("/character set aggravated 7 character:Vesna")
    assert told(await gm.run("/recap since:the start"))[-3:] == [
        f"{TOBIAS} now has Kite",
        f"🔒 {TOBIAS} no longer has Aether Goggles",
        f"🔒 {VESNA} dies",
    ]
