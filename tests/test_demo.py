"""`igor demo`, as a visitor meets it: a process of its own, and a real browser."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import tour
from bot.demo.server import open_stage
from tests.bot.table import Said

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
README_COMMANDS = re.findall(r"^/\w.*", README, re.MULTILINE)
OTHER_TABLES = {"Big fight": "Killer Robots", "Laboratory": "Or paste", "Micronauts": "Spiral Gate"}
IGOR = """
from bot.cli import main
from tests.openapi import journal
journal.follow_simcord()
main()
"""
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

    async def sees(self, pattern):
        latest = self.messages.get_by_text(re.compile(pattern)).last
        await expect(latest).to_be_in_viewport(timeout=30_000)


async def test_the_tour_in_a_browser(chromium, address):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        tab = Tab(await browser.new_page(viewport={"width": 1200, "height": 1000}))
        await tab.page.goto(address)
        await tab.sees("Welcome to Glass Harbor")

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

        await tab.settle()
        await tab.page.select_option("#viewer-picker", label="Player")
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
        await browser.close()


async def test_every_welcome_button_and_readme_command_runs():
    async with open_stage() as stage:
        stage.dice.load([2] * 1000)  # no success anywhere, so no tick ends the battle
        answers = [await stage.gm.run(line) for line in README_COMMANDS]
        answers += [await scene(stage, stage.gm) for scene in tour.WELCOME.scenes.values()]
        assert len(answers) > len(tour.WELCOME.scenes)
        for answer in map(Said, answers):
            assert "Igor can't do that" not in answer
