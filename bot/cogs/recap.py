"""/recap: what a table would retell, drawn from the history by rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from discord.ext.commands import Cog

from bot.cogs import party
from bot.cogs.history import jobs
from bot.cogs.history.commands import Chapter, in_worker, reader
from bot.core import places
from bot.core.answers import Answer, Later
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, to
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.store import history
from bot.store.connection import Connection
from bot.store.history import Filter, Viewer
from rules import limits, names, story
from rules.clock import Titles, titled
from rules.entry import Entry
from rules.errors import RuleError

POST = "recap.post"
DOWNLOAD = "recap.download"

Since = Literal["my last action", "scene", "day", "chapter", "the start"]
CARD_TITLES: dict[Since, str] = {
    "my last action": "Since you last acted",
    "scene": "This scene",
    "day": "This day",
    "the start": "The story so far",
}
CARDS = 2
CARD_SIZE = 3200
"""Characters of story on a card. The rest of an embed is for the asker's own part."""
LINE_SIZE = 200
OWN_CHARACTERS = 2
OWN_CHANGES = 6
OWN_ENTRIES = 100
"""How many of a character's latest entries are searched for changes."""
OWN_WAITS = 5
LEFT_OUT = "*Lesser and older events are left out. **Download**, under `/recap`, has them all.*"
NOTHING = "Nothing to retell. Try `since` for more, or `/history show` for every roll."


class OwnCharacter(NamedTuple):
    id: int
    name: str
    summary: str


class RecapCommands(Cog):
    @ANY_GAME.command(write=False, private=True)
    async def recap(
        self, table: AnyTable, since: Since | None = None, chapter: Chapter | None = None
    ) -> Answer:
        """Catch up on the story, what changed for you, and what waits for you

        Args:
            since: How far back to go (default: to your last action)
            chapter: Tell this chapter instead
        """
        if chapter and since not in {None, "chapter"}:
            raise RuleError("Give either since or chapter, not both.")
        if chapter and chapter > table.clock.chapter:
            raise RuleError(f"There is no chapter {chapter} yet: it is {table.clock}.")
        own = await _own_characters(table)
        waits = [one for one in await party.in_order(table) if one.wait.is_on_caller(table)]
        since = "chapter" if chapter else since or "my last action"
        return Later(partial(_own_recap, table, since, chapter or table.clock.chapter, own, waits))

    @ANY_GAME.control(POST, write=False)
    async def post(
        self,
        table: AnyTable,
        click: Click,
        since: Since,
        after: int | None = None,
        chapter: int | None = None,
        scene: int | None = None,
    ) -> Answer:
        async def tell() -> Answer:
            title = "The story lately" if since == "my last action" else _title(since, chapter)
            wanted = Filter(after=after, chapter=chapter, scene=scene, undone=False)
            nothing = notices.note("Nothing to post", "None of that is for the whole channel.")
            return await _for_the_table(table, wanted, title) or nothing

        return Later(tell)

    @ANY_GAME.control(DOWNLOAD, write=False, private=True)
    async def download(self, table: AnyTable, click: Click) -> Answer:
        return Later(partial(_chronicle, table))


async def of_chapter(table: AnyTable, chapter: int) -> list[Card]:
    """Return the table's recap of a chapter. Call it without the guild's lock."""
    wanted = Filter(chapter=chapter, undone=False)
    return await _for_the_table(table, wanted, _title("chapter", chapter))


async def _for_the_table(table: AnyTable, wanted: Filter, title: str) -> list[Card]:
    async with reader(table) as db:
        cards = await _story(db, table.campaign.id, _everyone_here(table), wanted, title)
    return [card.but(private=False, footer=table.campaign.name) for card in cards]


async def _own_recap(
    table: AnyTable,
    since: Since,
    chapter: int,
    own: Sequence[OwnCharacter],
    waits: Sequence[party.NumberedWait],
) -> list[Card]:
    campaign, viewer, title = table.campaign.id, table.viewer, _title(since, chapter)
    async with reader(table) as db:
        wanted = await _stretch(db, table, since, chapter)
        cards = await _story(db, campaign, viewer, wanted, title)
        fields = []
        for one in own:
            theirs = replace(wanted, character=one.id)
            entries = await history.older(db, campaign, viewer, theirs, None, OWN_ENTRIES)
            fields.append(_changes(one, entries))

    *earlier, last = cards or [Card(title=title, lines=[NOTHING])]
    post = to(POST, None, since, wanted.after, wanted.chapter, wanted.scene)
    last = last.but(fields=[*fields, _waiting(waits)]).with_controls(
        *map(party.button, waits[:OWN_WAITS]),
        Button("Post", post) if cards else None,
        Button("Download", to(DOWNLOAD)),
    )
    return [*earlier, last]


async def _chronicle(table: AnyTable) -> Answer:
    campaign = table.campaign
    files = await in_worker(table, _everyone_here(table), jobs.chronicle, campaign.name)
    lines = ["It has only what everyone in this channel may know."]
    return notices.downloads(Card(title="The chronicle", who=campaign.name, lines=lines), files)


def _everyone_here(table: AnyTable) -> Viewer:
    guild = table.interaction.guild
    alike = places.channels_like(guild, table.visible_in) if guild else set()
    return Viewer.anyone(table.open_channels | alike)


async def _own_characters(table: AnyTable) -> list[OwnCharacter]:
    played = [one for one in await table.roster() if table.user in one.players and one.in_party]
    played.sort(key=lambda one: one.owner != table.user)
    ids = [one.id for one in played[:OWN_CHARACTERS]]
    sheets = await table.documents.several(table.game.character, ids)
    summary = partial(table.plugin.party_summary, table)
    return [OwnCharacter(one.id, one.name, summary(one)) for one in sheets.values()]


async def _stretch(db: Connection, table: AnyTable, since: Since, chapter: int) -> Filter:
    standing = Filter(undone=False)
    match since:
        case "my last action":
            return replace(
                standing, after=await history.last_by(db, table.campaign.id, table.viewer)
            )
        case "day":
            return replace(standing, after=await history.before_today(db, table.campaign.id))
        case "scene":
            return replace(standing, chapter=chapter, scene=table.clock.scene)
        case "chapter":
            return replace(standing, chapter=chapter)
    return standing


def _title(since: Since, chapter: int | None) -> str:
    return CARD_TITLES.get(since, f"Chapter {chapter} in brief")


async def _story(
    db: Connection, campaign: int, viewer: Viewer, wanted: Filter, title: str
) -> list[Card]:
    """Return the cards, or none if there is nothing to tell."""
    found = await history.weightiest(db, campaign, viewer, wanted, limits.RECAP.most + 1)
    titles = await history.titles(db, campaign, viewer, found)
    lines = {entry.number: _line(entry) for entry in found}
    kept = found[: limits.RECAP.most]
    while len(pages := _pages(_under_headings(kept, lines, titles))) > CARDS:
        kept.pop()
    if pages and len(kept) < len(found):
        pages[-1] += f"\n\n{LEFT_OUT}"
    return [
        Card(title=f"{title} (continued)" if index else title, lines=[page])
        for index, page in enumerate(pages)
    ]


def _line(entry: Entry) -> str:
    told, comment = (text.opening(one, LINE_SIZE) for one in story.line(entry))
    lock = LOCK if entry.private else ""
    return f"`#{entry.number}` {lock}{escape(told)} {text.quote(comment)}".strip() if told else ""


def _under_headings(
    entries: Sequence[Entry], lines: dict[int, str], titles: Titles
) -> Iterator[str]:
    """Yield the lines. A heading comes with the first under it, so that no card ends on one."""
    last_chapter = 0
    for chapter, scene, same in story.by_scene(entries):
        told = [lines[entry.number] for entry in same if lines[entry.number]]
        headings = []
        has_scene = told or (chapter, scene) in titles
        if chapter != last_chapter and (has_scene or (chapter, 0) in titles):
            headings.append(f"### {escape(names.capitalised(titled(titles, chapter)))}")
            last_chapter = chapter
        if has_scene:
            heading = f"**{escape(names.capitalised(titled(titles, chapter, scene)))}**"
            headings.append(heading if headings else text.block(heading))
        if headings:
            yield "\n".join([*headings, *told[:1]])
        yield from told[1:]


def _pages(lines: Iterator[str]) -> list[str]:
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + len(line) < CARD_SIZE:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return pages


def _changes(character: OwnCharacter, entries: Sequence[Entry]) -> Field:
    changes, has_more = story.changes_to(character.name, entries, OWN_CHANGES)
    is_partial = has_more or len(entries) == OWN_ENTRIES
    lines = [
        "*The latest changes. `/history show` has the rest.*" if is_partial else "",
        *(escape(text.opening(change, LINE_SIZE // 2)) for change in changes),
        text.labelled("Now", character.summary),
    ]
    return Field(character.name, "\n".join(filter(None, lines)))


def _waiting(waits: Sequence[party.NumberedWait]) -> Field:
    lines = list(map(party.line, waits[:OWN_WAITS]))
    if more := waits[OWN_WAITS:]:
        lines.append(f"`/party` has {len(more)} more.")
    return Field("Waiting for you", "\n".join(lines))


USAGE = (
    Usage(
        "recap",
        ["/recap", "/recap since:the start", "/recap chapter:1"],
        words=(
            "catch up, what did i miss, story so far, previously, last session, last time, "
            "session summary, chronicle, wiki, summary, summarize, i was away, what happened, "
            "missed, last chapter, last week's game, since i left, export the story, refresher, "
            "up to speed, where we left off, remind me where we left off"
        ),
        tip=(
            "**Post** shows the channel the version that everyone may know. **Download** gives "
            "the whole campaign's story in Markdown."
        ),
    ),
)

FEATURE = Feature(cogs=[RecapCommands], usage=USAGE)
