"""`igor demo`, as a visitor meets it: a process of its own, and a real browser."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.core.work import worker
from bot.demo import harbor, internals, laboratory, micronauts, page, pasted, seating, server, tour
from bot.demo.server import open_stage
from rules import limits
from tests.bot.table import Person, Said, components, text_of

IGOR = """
from bot.cli import main
from tests.openapi import journal
journal.follow_simcord()
main()
"""
SECRET_PASTES = [
    "/roll 5 # Zorn is the traitor secret:gm",
    "   /roll 5 # Zorn secret:gm",
    "`/roll 5 # Zorn secret:gm`",
    "```\n/roll 5 # Zorn secret:gm\n```",
    "\ufeff1. /roll 5 # Zorn\N{NO-BREAK SPACE}secret:gm",
    "/roll 5 # Zorn\nsecret:gm",
    "About Zorn\n/subject add Zorn's box kind:wonder axiom:katastrofi\n/character create Zorn",
    "/Zorn 5 secret:gm",
    "/rol 5 # Zorn secret:gm",
    "roll 5 # Zorn secret:gm",
    "/roll Zorn secret:gm",
    "/roll 5 secret:Zorn",
    "/roll 5 # Zorn secrt:gm",
    "/roll 5 # Zorn Secret: gm",
    "/roll 5 # Zorn secret=gm",
    "/roll 5 # Zornsecret:gm",
    "/roll 5 # Zorn hidden:yes",
]
TOURS = [tour.WELCOME, laboratory.TOUR, micronauts.TOUR]
README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
README_COMMANDS = re.search(r"```text\n(/.*?)```", README, re.DOTALL)[1].splitlines()
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def address():
    command = [sys.executable, "-c", IGOR, "demo", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            yield demo.stdout.readline().split()[-1]
        finally:
            demo.terminate()
        assert (demo.communicate(timeout=30)[1], demo.returncode) == ("", 0)


@pytest.fixture
def chromium():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    if not found and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    return found


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")

    async def settle(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready", polling=50)

    async def press(self, label):
        await self.settle()
        await self.messages.get_by_role("button", name=label, exact=True).last.click()

    async def paste(self, line):
        await self.settle()
        await self.page.fill("#channel-composer-input", line)
        await self.page.press("#channel-composer-input", "Enter")

    async def fill_in(self, command, text):
        """Pick a command from the picker, and type its first option."""
        await self.settle()
        await self.page.locator("#channel-composer-input").press_sequentially(command)
        await self.page.get_by_role("option", selected=True, name=command).wait_for()
        await self.page.keyboard.press("Enter")
        await self.page.keyboard.type(text)

    async def view_as(self, name):
        await self.settle()
        await self.page.select_option("#viewer-picker", label=name)
        await self.settle()

    async def pick(self, placeholder, option):
        """It finds the menu by its placeholder, which shows only while nothing is picked."""
        await self.settle()
        await self.messages.locator(".select-trigger", has_text=placeholder).last.click()
        await self.messages.get_by_role("option", name=option).last.click()

    async def close_form(self, button):
        await self.page.locator("#modal-root").get_by_role("button", name=button).click()

    async def sees(self, pattern):
        latest = self.messages.get_by_text(re.compile(pattern)).last
        await expect(latest).to_be_in_viewport(timeout=30_000)


@asynccontextmanager
async def visit(chromium, address):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        tab = Tab(await browser.new_page(viewport={"width": 1200, "height": 1000}))
        await tab.page.goto(address)
        await tab.settle()
        yield tab
        await browser.close()


@pytest.fixture
async def tab(chromium, address):
    async with visit(chromium, address) as opened:
        await opened.sees("Welcome to Glass Harbor")
        yield opened


async def enter_sends_a_picked_command(tab):
    keyboard, optics = tab.page.keyboard, tab.page.get_by_role("option", name="science.optics")
    await tab.fill_in("/roll", "int+science")
    await optics.wait_for()
    await keyboard.press("Enter")
    await tab.sees(r"^8\sdice$")

    await tab.fill_in("/roll", "int+science")
    await optics.wait_for()
    for key in "ArrowUp", "Enter", "Enter":
        await keyboard.press(key)
    await tab.sees(r"^9\sdice$")

    async with tab.page.expect_request(lambda sent: "autocomplete" in (sent.post_data or "")):
        await tab.fill_in("/roll", "3 # while suggestions load")
    await keyboard.press("Enter")
    await tab.sees("while suggestions load")


async def the_reader_can_scroll_up(tab):
    welcome = tab.messages.get_by_text("Welcome to Glass Harbor")
    await tab.messages.get_by_text("while suggestions load").hover()
    await tab.page.mouse.wheel(0, -100_000)
    await expect(welcome).to_be_in_viewport()
    # A new size makes the page put the timeline where it thinks that the reader wants it.
    await tab.page.set_viewport_size({"width": 1200, "height": 980})
    await tab.settle()
    await expect(welcome).to_be_in_viewport()


async def test_the_tour_in_a_browser(tab):
    """It meets each of the changes to SimCord's page. The stops are tested without a browser."""
    await tab.press("Paste a character")
    await tab.close_form("Submit")
    await tab.press("Confirm")
    await tab.sees("Olly still plays Tobias")

    await tab.paste("/battle forecast allies:8 at 4 enemies:30 at 2")
    await expect(tab.messages.locator(".embed-image").last).to_be_in_viewport(
        ratio=0.99, timeout=30_000
    )
    await enter_sends_a_picked_command(tab)
    await the_reader_can_scroll_up(tab)

    await tab.paste("/roll 5 # Zorn is the traitor secret:gm")
    await tab.sees("Zorn is the traitor")
    die = tab.messages.get_by_role("img", name=re.compile(r"(hit|miss)_\d")).last
    await expect(die).to_have_js_property("naturalWidth", 128)
    await tab.view_as("Olly")
    await tab.paste("/character list")
    await tab.sees("^@Olly$")
    assert "Zorn" not in await tab.page.content()
    await tab.paste("/campaign show")
    await tab.sees("^#glass-harbor$")
    assert not re.search(r"<[@#]\d", await tab.messages.inner_text())
    await tab.paste("/character edit")
    await tab.close_form("Cancel")

    await tab.press("Design a wonder")
    await tab.sees("Designing Clockwork Owl")
    await tab.press("Fight")
    await tab.sees("2 of 7")
    for foe in "Captain Voss", "Gunners":
        await tab.pick("Attack", foe)
        await tab.sees(f"→ {foe}")


def seen_by(stage, visitor):
    return {message.id: text_of(message) for message in stage.channel.history(viewer=visitor)}


async def click(stage, visitor, card, label):
    [button] = [one for one in components(card) if one["label"] == label]
    answer = await visitor.click(card, custom_id=button["custom_id"])
    seen = seen_by(stage, visitor)
    assert answer.modal or any(message.id in seen for message in Said(answer).messages), label
    assert "Igor can't do that" not in "".join(seen.values()), label
    return Said(answer)


async def press(stage, visitor, offered, label):
    """What the visitor sees after pressing the button, and did not before."""
    await stage.offer(offered)
    card = stage.channel.last_message
    await click(stage, visitor, card, label)
    return "\n".join(text for id_, text in seen_by(stage, visitor).items() if id_ > card.id)


async def paste_a_character(person, form):
    preview = await person.submit(form)
    assert "Health: the sheet says 8, Igor works out 7" in preview
    assert "She still owes the harbormaster" in preview
    [name] = [name for name in harbor.NEWCOMERS if name in preview]
    assert name in (await person.click(preview, "Confirm")).public


async def fight(person, board):
    message, _ = board.control("Attack")
    options = [option for menu in components(message) for option in menu.get("options", [])]
    [captain] = [one["value"] for one in options if "Captain Voss" in one["label"]]
    plan = await person.choose(board, "Attack", captain)
    # A miss, so that he is there for the next visit.
    person.server.dice.load([2] * 30)
    assert "%" in plan.private
    assert "Captain Voss" in (await person.click(plan, "Attack")).public
    person.server.dice._loaded.clear()


async def design_a_wonder(person, draft):
    assert "Core Modifier" in draft.private
    person.server.dice.load([8] * 5)
    assert "SUCCESS" in (await person.click(draft, "Build")).public


async def use_a_wonder(person, preview):
    is_healer = person.actor.name == "Olly"
    assert "%" in preview.private
    person.server.dice.load([8] + [2] * 20)
    target = "Dr. Vesna Halloran" if is_healer else "Sergeant Bragg"
    used = await person.choose(preview, "On whom", target)
    person.server.dice._loaded.clear()
    assert ("heals 1" if is_healer else "Sergeant Bragg is under Mind Ray") in used.public


async def read_the_recap(person, recap):
    assert "The Stake-out" in recap.private
    assert "Reading the signal lamp" in recap.private
    assert ("The informer" in recap) == (person.actor.name == "GM")


async def read_the_screen(person, party):
    assert "Vesna" in party.private
    assert "Tobias" in party.private
    assert ("🔒" in party.private) == (person.actor.name != "Pat")


async def meet_the_micronauts(_, persona):
    assert "Grit" in persona


AT_EACH_STOP = {
    "Paste a character": paste_a_character,
    "Fight": fight,
    "Use a wonder": use_a_wonder,
    "Recap": read_the_recap,
    "Design a wonder": design_a_wonder,
    "GM's screen": read_the_screen,
    "Micronauts": meet_the_micronauts,
}


def every_pair_in_a_row(stops):
    """An order in which each stop follows every stop, itself included."""
    order = []
    for number, first in enumerate(stops):
        order.append(first)
        for second in stops[number + 1 :]:
            order += [first, second]
    return [*order, stops[0]]


def stored(stage):
    """Every document of every campaign."""
    with closing(sqlite3.connect(stage.env.bot.store.path(stage.gm.guild.id))) as db:
        return set(db.execute("SELECT * FROM documents"))


async def current_characters(stage):
    sheets = [await person.quietly("/character show") for person in stage.people]
    return [sheet.title.partition(" (page")[0] for sheet in sheets]


@pytest.mark.parametrize("who", ["gm", "player", "other"])
async def test_the_stops_can_be_repeated_in_any_order_and_lose_nothing(who):
    stops = list(tour.WELCOME.scenes)
    only_read = ["GM's screen", "Recap"]
    pairs = every_pair_in_a_row([label for label in stops if label not in only_read])
    order = [*only_read, *pairs, *only_read] if who == "gm" else [*reversed(stops), *stops]
    async with open_stage() as stage:
        visitor, card = getattr(stage, who), stage.channel.last_message
        characters, visited = await current_characters(stage), set()
        for label in order:
            before = stored(stage)
            answer = await click(stage, visitor, card, label)
            # The first fight adds to the battle that the demo opens with.
            if label != "Fight" or label in visited:
                assert before <= stored(stage), label
            visited.add(label)
            card = stage.channel.last_message
            assert f"of 7: {label}" in text_of(card)
            assert "Play had moved on" not in "".join(seen_by(stage, visitor).values())
            await AT_EACH_STOP[label](Person(stage, visitor), answer)
            if label != "Micronauts":
                assert await current_characters(stage) == characters, label


@pytest.mark.parametrize("who", ["gm", "player"])
async def test_the_readmes_commands_work_after_each_stop(who):
    async with open_stage() as stage:
        visitor, card = getattr(stage, who), stage.channel.last_message
        # The fight comes last, since the README's roll spends Willpower, which is once a turn.
        for label in sorted(AT_EACH_STOP, key=lambda label: label == "Fight"):
            answer = await click(stage, visitor, card, label)
            card = stage.channel.last_message
            await AT_EACH_STOP[label](Person(stage, visitor), answer)
            said = [Said(await visitor.paste(line)).text for line in README_COMMANDS]
            assert not [text for text in said if "Igor can't do that" in text], label
            assert "Vesna" in said[0]
            # Each time round, the roll spends a point.
            await stage.gm.quietly("/willpower gain 1 character:Vesna")


async def test_a_mistake_at_the_micronauts_table_does_not_leave_it():
    async with open_stage() as stage:
        await press(stage, stage.player, tour.WELCOME, "Micronauts")
        for line in "/roll nonsense", "/undo entry:999":
            assert "Igor can't do that" in Said(await stage.player.paste(line))
            assert await stage.seating.seated() == micronauts.CAMPAIGN


async def test_a_draft_keeps_its_changes_when_its_stop_is_pressed_again():
    async with open_stage() as stage:
        await press(stage, stage.player, tour.WELCOME, "Design a wonder")
        await stage.player.perform("/wonder design Clockwork Owl size:5")
        assert "Size 5 ·" in await press(stage, stage.player, tour.WELCOME, "Design a wonder")


async def test_the_ambush_joins_a_battle_of_the_visitors_own_and_heals_nobody():
    async with open_stage() as stage:
        await stage.gm.perform("/damage 2 kind:lethal character:Vesna")
        await stage.gm.perform("/battle add Kraken initiative:1")
        board = await press(stage, stage.player, tour.WELCOME, "Fight")
        assert "Kraken" in board
        assert "Captain Voss" in board
        assert "Halloran · unhurt" not in board


async def test_the_fight_can_be_had_again_once_it_is_ended_even_after_a_death():
    async with open_stage() as stage:
        await press(stage, stage.player, tour.WELCOME, "Fight")
        for wound, copy in (1, "Glass Harbor\n"), (20, "Glass Harbor 2"):
            await stage.gm.perform(f"/damage {wound} kind:aggravated character:Vesna")
            await stage.gm.confirm("/battle end")
            again = await press(stage, stage.player, tour.WELCOME, "Fight")
            assert "Turn 1: Dr. Vesna Halloran is up" in again
            assert copy in again


async def test_no_command_waits_for_a_background_timer(monkeypatch):
    """Both timers fall due within SimCord's timeout, so it would wait for them to fire."""
    soon = server.PATIENCE - 5
    monkeypatch.setattr(worker, "IDLE_SECONDS", soon)
    async with open_stage() as stage:
        with stage.env._bot_scope():
            retry = asyncio.create_task(asyncio.sleep(soon))
        started = stage.env.now()
        await stage.player.perform("/odds 9", "/roll 7")
        assert not retry.done()
        assert stage.env.now() - started < timedelta(seconds=soon)


async def test_a_command_that_pauses_is_still_waited_for(monkeypatch):
    async with open_stage() as stage:
        admit = stage.env.bot.tree.interaction_check

        async def admit_and_pause(interaction):
            return await asyncio.sleep(internals.TIMER_HORIZON * 3, await admit(interaction))

        monkeypatch.setattr(stage.env.bot.tree, "interaction_check", admit_and_pause)
        assert "Dice" in Said(await stage.player.run("/roll 7"))


async def test_a_limit_by_the_minute_runs_out(monkeypatch):
    async with open_stage() as stage:
        # The sheets that were imported to set the stage count as jobs too.
        internals.catch_up(stage.env, stage.env.now() + timedelta(minutes=1))
        monkeypatch.setattr(limits, "HEAVY_JOBS", limits.Limit(1, "chart a minute"))
        await stage.player.perform("/odds 9")
        assert "1 chart a minute" in Said(await stage.player.run("/odds 9"))
        internals.catch_up(stage.env, stage.env.now() + timedelta(minutes=1))
        await stage.player.perform("/odds 9")


async def test_another_players_name_may_be_pasted_as_the_manual_writes_it():
    async with open_stage() as stage:
        await stage.player.paste("/character share player:@Olly")
        assert "Vesna" in Said(await stage.other.perform("/character show Vesna"))


async def test_every_button_of_the_laboratory_plays():
    expected = {
        "Analyze": "Analysis: The humming crate",
        "Surgery": "Install Second Heart?",
        "Draw Mania": "Leyden Flask 9 → 7",
        "Build": "Building: ",
        "Mortal hands": "Havoc: ",
    }
    assert expected.keys() == laboratory.TOUR.scenes.keys()
    async with open_stage() as stage:
        entrance = await press(stage, stage.player, tour.WELCOME, "Laboratory")
        assert "Load 5.5: Unencumbered" in entrance
        assert "Draw Mania" in entrance
        for label, phrase in expected.items():
            assert phrase in await press(stage, stage.player, laboratory.TOUR, label)
        assert "Spontaneous generation" in Said(await stage.gm.run("/subject list"))


@pytest.mark.parametrize("who", ["gm", "player"])
async def test_the_micronauts_tour_can_be_taken_twice(who):
    expected = {"Battle": "16 foes", "Duel": "Brakk adds", "Forecast": "to win"}
    async with open_stage() as stage:
        visitor = getattr(stage, who)
        assert "Kessa Vorn" in await press(stage, visitor, tour.WELCOME, "Micronauts")
        for label in [*micronauts.TOUR.scenes, "Battle"]:
            assert expected[label] in await press(stage, visitor, micronauts.TOUR, label)
        assert "Round 1" in Said(await stage.gm.run("/micro round"))


async def test_nothing_of_a_paste_reaches_the_other_viewer():
    async with open_stage() as stage:
        for text in SECRET_PASTES:
            before = seen_by(stage, stage.gm)
            await stage.gm.paste(text)
            answers = [one for id_, one in seen_by(stage, stage.gm).items() if id_ not in before]
            assert answers, text
            assert "Zorn" not in "".join(seen_by(stage, stage.player).values()), text


@pytest.mark.parametrize("text", SECRET_PASTES[1:6])
def test_a_command_is_found_however_it_was_copied(text):
    assert pasted.commands(text) == ["/roll 5 # Zorn secret:gm"]


async def test_a_remark_may_hold_a_colon():
    async with open_stage() as stage:
        answer = await stage.gm.paste("/roll 5 # Plan B: run at 12:30")
        assert "Plan B: run at 12:30" in Said(answer).public


@pytest.mark.parametrize("offered", TOURS, ids=lambda offered: offered.card.title)
@pytest.mark.parametrize("who", ["gm", "other"])
async def test_a_tour_button_works_again_and_for_someone_with_a_new_character(offered, who):
    async with open_stage() as stage:
        visitor = getattr(stage, who)
        for number, label in enumerate(offered.asides or offered.scenes):
            await press(stage, visitor, offered, label)
            noun, traits = "character", "wits 3"
            if offered is micronauts.TOUR:
                noun, traits = "persona", micronauts.BRAKK
            await visitor.perform(f"/{noun} create Newcomer {number} traits:{traits}")
            await visitor.perform(f"/{noun} use Newcomer {number}")
            again = await press(stage, visitor, offered, label)
            # A forecast is for the whole party.
            assert "Newcomer" not in again or label == "Forecast"


async def test_a_tour_button_leaves_a_visitors_campaign_alone():
    async with open_stage() as stage:
        gm, player = stage.gm, stage.player
        await press(stage, gm, tour.WELCOME, "Micronauts")
        await gm.perform("/campaign release")
        await player.perform("/campaign create Mine system:micronauts")
        await player.perform("/micro battle 3d6")
        assert "16 foes" in await press(stage, player, micronauts.TOUR, "Battle")
        await gm.perform("/campaign release")
        await player.perform("/campaign use Mine")
        assert "3 foes" in Said(await player.perform("/micro show"))


async def test_a_scene_that_play_has_ruled_out_gets_a_fresh_copy(monkeypatch):
    monkeypatch.setattr(seating, "OLD_COPIES_KEPT", 1)
    async with open_stage() as stage:
        for copy in "Glass Harbor 2 ·", "Glass Harbor ·":
            asked = await stage.gm.perform("/battle end")
            await stage.gm.click(asked.response, label="Confirm")
            seen = await press(stage, stage.player, tour.WELCOME, "Battle tick")
            assert "Tick 1: " in seen
            assert copy in seen


def test_a_patch_that_does_not_apply_is_an_error(tmp_path):
    with pytest.raises(page.PatchError, match=r"timeline\.js"):
        page.serve_changed(tmp_path / "timeline.js", {"no such line": ""})
