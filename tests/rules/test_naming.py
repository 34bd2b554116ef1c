import pytest

from rules import naming
from rules.errors import RuleError
from rules.naming import Candidate

CAST = [
    Candidate("vesna", "Dr. Vesna Halloran", in_party=True),
    Candidate("junior", "Smith, Jr.", in_party=True),
    Candidate("smith", "Smith"),
    Candidate("thug", "Thug", count=4),
    Candidate("crake", "The Stranger", other_name="Professor Crake"),
    Candidate("robot", "Unit X2"),
    Candidate("eye", "All Seeing Eye"),
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vesna", {"vesna": 1}),
        ("ves, Smith, Jr., smith, Vesna,", {"vesna": 1, "junior": 1, "smith": 1}),
        ("smith,jr", {"junior": 1}),
        ("Thug", {"thug": 1}),
        ("Thug x3", {"thug": 3}),
        ("thug ×2, thug", {"thug": 3}),
        ("ALL thug, crake", {"thug": 4, "crake": 1}),
        ("all", {"vesna": 1, "junior": 1}),
        ("all, stranger", {"vesna": 1, "junior": 1, "crake": 1}),
        ("unit x2", {"robot": 1}),
        ("all seeing", {"eye": 1}),
    ],
)
def test_a_list_is_read_in_order(typed, meant):
    assert [(one.value, one.count) for one in naming.several(typed, CAST)] == list(meant.items())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Thug x5", "counts only 4"),
        ("Thug x0", "names nobody"),
        (" , ", "at least one"),
        ("vesna, Thugg", "Did you mean Thug"),
        ("th", "could be Thug or The Stranger"),
        ("thug," * 51, "limit of 50"),
        ("\ufdfa" * 200, "characters in a list of names"),
    ],
)
def test_a_bad_list_is_refused(typed, cause):
    with pytest.raises(RuleError, match=cause):
        naming.several(typed, CAST)


def test_someone_who_is_called_all_is_not_the_party():
    assert [one.value for one in naming.several("all", [*CAST, Candidate(1, "All")])] == [1]


@pytest.mark.parametrize("typed", ["vesna, thug", "Thug x2", "all Thug"])
def test_an_option_for_one_refuses_several(typed):
    with pytest.raises(RuleError, match="only one"):
        naming.one(typed, CAST)


def test_suggestions_finish_the_last_name():
    assert naming.completions("Thug, th", CAST)[0] == "Thug, The Stranger"
    assert naming.completions("Smith, J", CAST) == ["Smith, Jr."]
