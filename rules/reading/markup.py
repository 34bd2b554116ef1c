"""Takes the markup of forums, wikis, Markdown and HTML off a text. Tabs part a table's cells."""

import html
import re
from functools import partial

from rules import names

QUOTED = r'(?<!\\)"(?:[^"\\\n]|\\.){0,500}+"'

_TAGS = (
    "b|i|u|s|em|strong|color|colour|size|font|center|centre|left|right|justify|align|indent|quote"
    "|code|pre|tt|spoiler|sblock|hide|list|ul|ol|table|tbody|thead|h[1-6]|hr|url|a|img|span|sub|sup"
    "|small|big|box|fieldset|floatleft|floatright|nowiki|html|body"
)


def _tag(called: str, slash: str = "/?") -> str:
    return rf"[\[<]{slash}(?:{called})(?:[ =/][^\[\]<>\n]{{0,200}})?[\]>]"


_CELL = re.compile(rf"(?<!\s)\s*+{_tag('td|th', slash='')}\s*+", re.IGNORECASE)
_BREAK = re.compile(_tag(r"tr|br|p|div|li"), re.IGNORECASE)
# [Code] and [Small Arms] may be specialties, so a tag counts only if the text closes one like it.
_CLOSED = re.compile(rf"[\[<]/({_TAGS}|td|th)[\]>]", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_REWRITES = [
    (re.compile(rf"(?P<quoted>{QUOTED})|{pattern}", re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\{\{ *\w{0,20}[dD]ots? *\| *(?P<kept>\d+)[^{}\n]{0,20}\}\}", None),
        (r"\[\[(?:[^\[\]|\n]{0,200}+\|)?(?P<kept>[^\[\]|\n]{1,200}+)\]\]", None),
        (r"^[ \t]*+(?:```\w*|\{\|.*|\|\}|\|-.*|\}\})[ \t]*$|'{2,5}|__|`|\[hr\]", ""),
        (r"^[ \t]*+(?:>+|-#|#+|\[\*\]|\d\d?[.)](?= )|[-+–!](?= )|=+) ?|(?<!=)=++[ \t]*+$", ""),
        (r"^[ \t]*+o[ \t]++(?=[A-Z])", ""),  # Word's bullet
        (r"(?<![\w*])(?P<stars>\*{1,3})(?P<kept>\w[^*\n]{0,200}+)(?<! )(?P=stars)", None),
        (r"(?<!\w)_(?P<kept>[^_\n]{1,200}+)_(?!\w)", None),
        (r"\|\|~?|!!|[|│┃║]", "\t"),
        (r"\.{3,}|_{2,}|[-=~─━═]{3,}", "  "),
        (r"\[ ?\]", "☐"),
        (r"\[[xX/\\*]\]", "☒"),
    )
]
"""Each pattern with what replaces it. None keeps what was inside the markup."""
_FULL_WIDTH = {0xFEE0 + code: code for code in range(ord("!"), ord("~") + 1)}
_AS_TYPED: dict[int, int | str] = {**_FULL_WIDTH, 0xFE0F: "", ord("−"): "-", ord("…"): "..."}
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_NOT_PLAIN = re.compile(r"(?<![^ \t\n])[!-~]*+[^ -~\t\n][^ \t\n]*")


def stripped(text: str) -> str:
    """Return the text without markup. Its spacing is kept, which may be all that parts columns."""
    closed = sorted({name.lower() for name in _CLOSED.findall(text)})
    text = _BREAK.sub("\n", _CELL.sub("\t", text))
    if closed:
        text = re.sub(_tag("|".join(closed)), "", text, flags=re.IGNORECASE)
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = _ODD_SPACE.sub(" ", "\n".join(text.translate(_AS_TYPED).splitlines()))
    text = _NOT_PLAIN.sub(lambda word: names.tidy(word[0]), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(partial(_unless_quoted, replacement), text)
    return text


def _unless_quoted(replacement: str | None, found: re.Match[str]) -> str:
    return found["quoted"] or (found["kept"] if replacement is None else replacement)
