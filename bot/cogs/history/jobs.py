"""Statistics and exports of the history, as one person may see it."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import chain, groupby
from typing import Any, Literal

from bot.core.cards.text import escape
from bot.core.work import charts, packing
from bot.store.history import Filter
from bot.store.offline import Reading
from rules import names, story
from rules.campaign import TimePassed
from rules.clock import Titles, titled
from rules.entry import Entry
from rules.fairness import Tally
from rules.model import Weight

THOUSAND = 1000

Format = Literal["csv", "json", "markdown"]
Cast = Mapping[int | None, str]
"""Characters' names by their ids, and what each person is at the table by theirs."""


def statistics(reading: Reading, wanted: Filter) -> tuple[Tally, dict[int, Tally], bytes | None]:
    """Everyone's dice, each person's, and a chart. Undone rolls count: their dice were thrown."""
    by_actor: defaultdict[int | None, Tally] = defaultdict(Tally)
    for entry in reading.entries(wanted):
        by_actor[entry.actor].add(entry.result)
        for game in reading.catalogue.games.values():
            game.count_dice(entry.result, by_actor[entry.actor])
    whole = Tally()
    for tally in by_actor.values():
        whole.merge(tally)
    people = {actor: tally for actor, tally in by_actor.items() if actor and tally.dice}
    return whole, people, faces_chart(whole) if whole.dice else None


def faces_chart(tally: Tally) -> bytes:
    sides = tally.commonest_die
    faces = tally.faces[sides]
    title, unit = f"Faces of {faces.total():,} d{sides}s", 1
    # A bar has room for about four characters.
    if max(faces.values()) >= THOUSAND:
        title, unit = f"{title}, in thousands", THOUSAND
    return charts.bars(
        title,
        {"Thrown": {face: round(faces[face] / unit, 2) for face in range(1, sides + 1)}},
        label="{:.3g}",
        level=("Expected", faces.total() / sides / unit),
    )


def export(reading: Reading, campaign: str, cast: Cast, form: Format) -> dict[str, bytes]:
    titles: dict[tuple[int, int], str] = {}
    entries = _noting_titles(reading.entries(Filter()), titles)
    stem = f"{packing.file_stem(campaign)}-history"
    name, chunks = {
        "csv": (f"{stem}.csv", _csv(entries, cast, titles)),
        "json": (f"{stem}.json", _json_array(_record(entry, cast, titles) for entry in entries)),
        "markdown": (f"{stem}.md", _markdown(entries, campaign, titles, _as_logged)),
    }[form]
    return packing.pack(name, map(str.encode, chunks))


def chronicle(reading: Reading, campaign: str) -> dict[str, bytes]:
    """All that a recap could tell, in full."""
    titles: dict[tuple[int, int], str] = {}
    entries = _noting_titles(reading.entries(Filter(least_weight=Weight.MINOR)), titles)
    chunks = _markdown(entries, campaign, titles, _as_retold)
    return packing.pack(f"{packing.file_stem(campaign)}-chronicle.md", map(str.encode, chunks))


def personal_data(belongings: Iterable[tuple[Reading, dict[str, Any]]]) -> dict[str, bytes]:
    """For each campaign: what the person has there, and then the entries that they made."""
    records = chain.from_iterable(_personal_records(reading, held) for reading, held in belongings)
    return packing.pack("my-igor-data.json", map(str.encode, _json_array(records)))


def _personal_records(reading: Reading, held: dict[str, Any]) -> Iterator[dict[str, Any]]:
    # Sheets arrive as JSON text, which is cheap for the bot to hold by the hundred.
    characters = [{"name": name, **json.loads(sheet)} for name, sheet in held["characters"]]
    yield held | {"characters": characters}
    for entry in reading.entries(Filter(actor=reading.viewer.user)):
        yield _record(entry, {}, {})


def _noting_titles(entries: Iterable[Entry], titles: dict[tuple[int, int], str]) -> Iterator[Entry]:
    """Pass the entries on, and add to `titles` each that they give."""
    for entry in entries:
        if isinstance(entry.result, TimePassed) and not entry.undone:
            titles.update(entry.result.titles)
        yield entry


def _row(entry: Entry, cast: Cast, titles: Titles) -> dict[str, Any]:
    return {
        "number": entry.number,
        "time": datetime.fromtimestamp(entry.at, UTC).isoformat(),
        "chapter": entry.chapter,
        "scene": entry.scene,
        "kind": entry.result.TOPIC,
        "character": cast.get(entry.character, ""),
        # As a mention, since a spreadsheet would round so long a number.
        "by": f"<@{entry.actor}>" if entry.actor else "",
        "who": "the GM" if entry.actor and entry.by_gm else cast.get(entry.actor, ""),
        "summary": entry.summary,
        "note": entry.result.note,
        "private": entry.private,
        "undone": entry.undone,
        "chapter_title": titles.get((entry.chapter, 0), ""),
        "scene_title": titles.get((entry.chapter, entry.scene), ""),
    }


def _record(entry: Entry, cast: Cast, titles: Titles) -> dict[str, Any]:
    result = entry.result.model_dump(mode="json", exclude={"note"})
    return _row(entry, cast, titles) | {"tag": entry.result.TAG, "result": result}


def _json_array(records: Iterable[object]) -> Iterator[str]:
    yield "["
    for index, record in enumerate(records):
        yield f"{',' if index else ''}\n{json.dumps(record, ensure_ascii=False)}"
    yield "\n]\n"


def _csv(entries: Iterable[Entry], cast: Cast, titles: Titles) -> Iterator[str]:
    # The byte-order mark is how Excel knows UTF-8.
    yield "\ufeff"
    for index, entry in enumerate(entries):
        row, line = _row(entry, cast, titles), io.StringIO()
        if not index:
            csv.writer(line).writerow(row)
        csv.writer(line).writerow(map(_inert, row.values()))
        yield line.getvalue()


def _inert(cell: object) -> object:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell


def _markdown(
    entries: Iterable[Entry], campaign: str, titles: Titles, line_of: Callable[[Entry], str]
) -> Iterator[str]:
    yield f"# {_prose(campaign)}\n"
    told = (entry for entry in entries if not entry.undone)
    for chapter, in_chapter in groupby(told, lambda entry: entry.chapter):
        # Threads with scenes of their own are played side by side, so gather each scene's lines.
        scenes = defaultdict(list)
        for entry in in_chapter:
            scenes[entry.scene].append(line_of(entry))
        yield f"\n## {_prose(names.capitalised(titled(titles, chapter)))}\n"
        for scene in sorted(scenes):
            if any(scenes[scene]) or (chapter, scene) in titles:
                yield f"\n### {_prose(names.capitalised(titled(titles, chapter, scene)))}\n\n"
                yield from (f"- {line}\n" for line in scenes[scene] if line)


def _as_logged(entry: Entry) -> str:
    return f"{_commented(entry.summary, entry.result.note)} (#{entry.number})"


def _as_retold(entry: Entry) -> str:
    return _commented(*story.line(entry))


def _commented(text: str, comment: str) -> str:
    return _prose(text) + (f" *“{_prose(comment)}”*" if comment else "")


def _prose(text: str) -> str:
    return escape(text).replace("&", "\\&")
