"""Finds the commands, links and headings on a page of the manual."""

import re
from dataclasses import dataclass
from pathlib import Path

from bot import reference

ROOT = Path(__file__).parents[3]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
HANDWRITTEN = [page for page in DOCS if page.name not in reference.pages()]

PASSAGE = re.compile(
    r"""
      ^```(?P<language>\w*)\n(?P<code>(?s:.*?))^```
    | ^(?P<level>\#+)[ ](?P<heading>.+)
    | ^(?P<row>\|.+)
    | ^(?P<paragraph>.+(?:\n(?!```).+)*)
    """,
    re.MULTILINE | re.VERBOSE,
)
# A path such as /var/lib has a second slash where a command has a space.
COMMAND = re.compile(r"/[a-z]+(?: .+)?")


@dataclass(frozen=True)
class Example:
    line: str
    by_gm: bool
    fenced: bool


def examples(text):
    """Every command in the text, in order."""
    headings, lead_in = {}, ""
    for passage in PASSAGE.finditer(text):
        if passage["heading"]:
            depth = len(passage["level"])
            headings = {above: title for above, title in headings.items() if above < depth}
            headings[depth], lead_in = passage["heading"], ""
            continue
        lead_in = passage["paragraph"] or lead_in
        by_gm = (
            any("GM" in title for title in headings.values())
            or "(GM)" in (passage["row"] or "")
            or lead_in.startswith("The GM")
        )
        fenced = passage["code"] is not None
        if fenced:
            spans = passage["code"].splitlines()
        else:
            spans = re.findall(r"`([^`]+)`", passage[0].replace("\n", " "))
        yield from (Example(span, by_gm, fenced) for span in spans if COMMAND.fullmatch(span))


def code_block(text, language):
    """The first in that language."""
    return next(one["code"] for one in PASSAGE.finditer(text) if one["language"] == language)


def local_links(text):
    return [link for link in re.findall(r"\]\(([^)]+)\)", text) if "://" not in link]


def anchors(text):
    """As GitHub makes them."""
    titles = (one["heading"].lower() for one in PASSAGE.finditer(text) if one["heading"])
    return {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles}
