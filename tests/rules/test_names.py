import pytest

from rules import names
from rules.errors import RuleError

CAST = ["Daniel", "Dan", "O'Hara", "Zoë", "Dr. Vesna Halloran", "🤖", "👻"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("dan", "Dan"),
        ("Dani", "Daniel"),
        ("O’Hara", "O'Hara"),
        ("ohara", "O'Hara"),
        ("zoe", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        (" vesna\xa0", "Dr. Vesna Halloran"),
        ("👻", "👻"),
    ],
)
def test_names_as_people_type_them(typed, found):
    assert names.find(typed, CAST, "character") == found


@pytest.mark.parametrize(
    ("typed", "cause"), [("Da", "could be Daniel or Dan"), ("Danial", "Did you mean Daniel")]
)
def test_names_that_need_another_try(typed, cause):
    with pytest.raises(RuleError, match=cause):
        names.find(typed, CAST, "character")


@pytest.mark.parametrize("blank", [" ", "\u200b", "\n"])
def test_an_invisible_name_is_no_name(blank):
    with pytest.raises(RuleError, match="cannot be empty"):
        names.checked(blank)
    assert not names.matches(blank, CAST)


def test_only_a_pile_of_accents_is_cut_short():
    assert names.tidy("x" + "\u0316" * 500) == "x" + "\u0316" * 30
    for kept in ("Nguyễn", "हिन्दी", "●" * 40):
        assert names.tidy(kept) == kept


def test_a_slip_is_found_among_many_names():
    known = [f"Guard {n}" for n in range(300)] + ["Vesna"]
    assert names.hint("Vensa", known) == " Did you mean Vesna?"
