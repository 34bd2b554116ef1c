"""The sheets that cost the most to read, each as a function of its length in characters.

Text may be `limits.SHEET_TEXT` long. Those in `FILES` are YAML, so they may fill `SHEET_BYTES`.
Some end in a refusal, which has to be quick too.
"""

from collections.abc import Callable
from itertools import count, product
from string import ascii_lowercase

TEXT_START = "Ada\nWits 3\n"
FILE_START = "name: Ada\nattributes:\n  wits: 3\n"


def repeated(piece, start=TEXT_START, end=""):
    """Return a maker of sheets that repeat a piece, in which <n> and <word> differ each time."""

    def make(length):
        words = map("".join, product(ascii_lowercase, repeat=4))
        pieces, room = [], length - len(start) - len(end)
        for number, word in zip(count(), words):
            filled = piece.replace("<n>", str(number)).replace("<word>", word)
            room -= len(filled)
            if room < 0:
                break
            pieces.append(filled)
        return start + "".join(pieces) + end

    return make


def run_of(text, start=TEXT_START, end=""):
    return lambda length: start + text * ((length - len(start) - len(end)) // len(text)) + end


def wide_table(length):
    columns = (length - len(TEXT_START)) // 7
    return TEXT_START + "Wits\t" * columns + "\n" + "3\t" * columns


FILES: dict[str, Callable[[int], str]] = {
    "deep YAML": run_of("[", FILE_START + "faults: "),
    "a long YAML list": run_of("a,", FILE_START + "faults: [", "]"),
    "unknown YAML keys": repeated("k<word>: " + "Wits 3, " * 20 + "\n", FILE_START),
    "unknown YAML Skills": repeated("  s<word>" + "x" * 150 + ": 1\n", FILE_START + "skills:\n"),
    "a long YAML value": run_of("a ", FILE_START + "remarks: "),
    "a long YAML rating": run_of("1", FILE_START + "size: ", "z"),
    "YAML comments": run_of("#\n", FILE_START),
}

WORST: dict[str, Callable[[int], str]] = {
    "short lines": run_of("a\n"),
    "short lines that all differ": repeated("<word>\n"),
    "lines of one digit": run_of("1\n"),
    "lines of one trait": run_of("Wit\n"),
    "blank lines": run_of("\n"),
    "quotes": run_of('"'),
    "escaped quotes": run_of('"\\'),
    "spaces": run_of(" ", end="x"),
    "tabs": run_of("\t", end="x"),
    "opening brackets": run_of("("),
    "pairs of brackets": run_of("(a)"),
    "unclosed brackets": run_of("(a"),
    "wiki links": run_of("[["),
    "tags": run_of("[b "),
    "dots": run_of("●"),
    "spaced dots": run_of("● "),
    "stars": run_of("*a"),
    "full stops": run_of("a."),
    "underscores": run_of(" _a"),
    "equals signs": run_of("= "),
    "digits": run_of("1"),
    "slashes": run_of("a/"),
    "letters O": run_of("Wits OO "),
    "one long word": run_of("a"),
    "words": run_of("a "),
    "commas": run_of("a,"),
    "colons": run_of("A:"),
    "one trait many times": run_of("Wit3"),
    "traits without ratings": run_of("Int "),
    "ratings that differ": repeated("XP <n>\n"),
    "misspelt traits": repeated("Sci<word> 2\n"),
    "headings": run_of("Skills "),
    "labels": run_of("Vice:a "),
    "Merits": repeated("M<word> 1,", TEXT_START + "Merits: "),
    "specialties": repeated("Sci(<word>)\n"),
    "faults": repeated("Faults: <n>\n"),
    "wonders": repeated("Wonder: <word> (Skafoi 1)\n"),
    "wonders with keys": repeated("Wonder: <word> (axiom: skafoi, rank: 1)\n"),
    "gear": repeated("<word>\n", TEXT_START + "Gear\n"),
    "dice": repeated("<word> d8,"),
    "a wrapped list": run_of("Wits 3,\n"),
    "a wide table": wide_table,
    "a long table": run_of("a\t1\n"),
    "CSV": run_of("a,1,"),
    "flat YAML": repeated("K<word>: Wits 3 Dex 2\n", "Name: Ada\n"),
    "flat YAML with ratings": repeated("S<word>: 1\n", "Name: Ada\n"),
    "a list of words after a trait": run_of("a,", "Ada\nWits 3,"),
    "unknown rated names": run_of("a1"),
    "close misspellings": run_of("Scienec 2\n"),
    "short lines under a label": run_of("a\n", TEXT_START + "Gear\n"),
    "an unclosed bracket on each line": run_of(")(\n"),
    "a long bracket": run_of("(" + "a " * 900 + ")", TEXT_START + "Science 2 "),
    "a long list of specialties": run_of("a ", TEXT_START + "Specialties: "),
    "a long Armor": run_of("1 ", TEXT_START + "Armor: "),
    **FILES,
}
