"""`igor demo`, as a visitor meets it: a process of its own, and a real browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import laboratory, micronauts, page, pasted, seating, tour
from bot.demo.server import open_page, open_stage
from tests.bot.table import Said, components, text_of

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
README_COMMANDS = re.findall(r"^/\w.*", README, re.MULTILINE)
OTHER_TABLES = {"Big fight": "Killer Robots", "Laboratory": "Or paste", "Micronauts": "Spiral Gate"}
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

    async def view_as(self, name):
        await self.settle()
        await self.page.select_option("#viewer-picker", label=name)
        await self.settle()

    async def pick(self, placeholder, option):
        """It finds the menu by its placeholder, which shows only while nothing is picked."""
        await self.settle()
        await self.messages.locator(".select-trigger", has_text=placeholder).last.click()
        await self.messages.get_by_role("option", name=option).last.click()

    async def cancel_form(self):
        await self.page.locator("#modal-root").get_by_role("button", name="Cancel").click()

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


async def test_the_tour_in_a_browser(tab):

    await tab.press("Dirty work")
    await tab.sees("awaiting the GM")
    await tab.press("Approve")
    await tab.press("Roll")
    await tab.sees("theft – .*(SUCCESS|FAILURE)")

    await tab.press("Execution")
    await tab.sees("Execute one of them")
    await tab.press("Confirm")
    await tab.sees("Transgression: level 4")

    await tab.press("Battle tick")
    await tab.sees("Tick 1: ")

    await tab.view_as("Player")
    await tab.paste(README_COMMANDS[0])
    await tab.sees("Optics specialty")
    await tab.paste("/next chapter")
    await tab.sees("Only a GM")
    await tab.paste("/rol 7")
    await tab.sees("Did you mean roll")
    await tab.paste("help")
    await tab.sees("Welcome to Glass Harbor")

    for table, seen in OTHER_TABLES.items():
        await tab.press(table)
        await tab.sees(seen)
        await tab.paste("help")
        await tab.sees("Take the tour")


async def test_pasting_and_picking_in_a_browser(tab):
    await tab.paste("/roll 5 # Zorn is the traitor secret:gm")
    await tab.sees("Zorn is the traitor")
    await tab.paste("/Zorn")
    await tab.sees("no command /Zorn")

    await tab.view_as("Player")
    await tab.paste("/character list")
    await tab.sees("^@Player$")
    assert "Zorn" not in await tab.page.content()
    await tab.paste("/campaign show")
    await tab.sees("^#glass-harbor$")
    assert not re.search(r"<[@#]\d", await tab.messages.inner_text())
    await tab.paste("/character edit")
    await tab.cancel_form()

    await tab.view_as("GM")
    await tab.paste("/battle add Ogre initiative:40\n/battle join\n/battle next")
    for _ in range(3):
        await tab.pick("Attack", "Vesna")
        await tab.cancel_form()


async def test_two_personas_in_a_row_spend_the_same_grit_in_a_browser(chromium):
    async with open_stage() as stage:
        await stage.enter(micronauts.GATE)
        stage.dice.load([1] * 200)  # each die removes one, which leaves both lightly wounded
        for line in "battle 17d6", "join character:Kessa", "join character:Brakk", "round":
            await stage.gm.perform(f"/micro {line}")
        async with open_page(stage) as preview, visit(chromium, preview.url) as tab:
            await tab.view_as("Player")
            await tab.pick("Grit for Kessa", "Spend 1")
            await tab.pick("Grit for Brakk", "Spend 1")
            await tab.sees("Battle: round 2")


async def test_every_welcome_button_and_readme_command_runs():
    async with open_stage() as stage:
        stage.dice.load([2] * 1000)  # no success anywhere, so no tick ends the battle
        answers = [await stage.gm.run(line) for line in README_COMMANDS]
        answers += [await scene(stage, stage.gm) for scene in tour.WELCOME.scenes.values()]
        assert len(answers) > len(tour.WELCOME.scenes)
        for answer in map(Said, answers):
            assert "Igor can't do that" not in answer


def seen_by(stage, visitor):
    return {message.id: text_of(message) for message in stage.channel.history(viewer=visitor)}


async def press(stage, visitor, offered, label):
    """What the visitor sees after pressing the button, and did not before."""
    await stage.offer(offered)
    card = stage.channel.last_message
    [button] = [one for one in components(card) if one["label"] == label]
    answer = await visitor.click(card, custom_id=button["custom_id"])
    seen = seen_by(stage, visitor)
    assert answer.response.id in seen, label
    assert "Igor can't do that" not in "".join(seen.values()), label
    return "\n".join(text for id_, text in seen.items() if id_ > card.id)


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
@pytest.mark.parametrize("who", ["gm", "player"])
async def test_a_tour_button_works_again_and_for_someone_with_a_new_character(offered, who):
    async with open_stage() as stage:
        visitor = getattr(stage, who)
        for number, label in enumerate(offered.scenes):
            await press(stage, visitor, offered, label)
            noun, traits = "character", "wits 3"
            if offered is micronauts.TOUR or label == "Micronauts":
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
