import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.dice", "tests.bot.table")

settings.register_profile("igor", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("igor")
