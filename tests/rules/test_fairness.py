from collections import Counter

import pytest

from rules.fairness import Tally


def tally(*counts):
    made = Tally()
    made.faces[len(counts)] = Counter(dict(enumerate(counts, start=1)))
    return made


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [([4] * 10, "Too few"), ([9, 11] * 5, "running fair"), ([5] * 9 + [55], "look uneven")],
)
def test_verdicts(counts, verdict):
    assert verdict in tally(*counts).verdict


def test_the_chance_matches_the_chi_squared_table():
    # These give 16.9 with nine degrees of freedom, which is the table's 5% point.
    assert tally(*[113, 87] * 5).chance_if_fair == pytest.approx(0.05, abs=0.002)
