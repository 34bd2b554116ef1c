"""The systemd unit."""

import shutil
import subprocess
from pathlib import Path

import pytest

UNIT = Path(__file__).parents[1] / "deploy" / "igor.service"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_its_exposure_is_at_most_four_of_ten():
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=40", UNIT]
    rating = subprocess.run(command, capture_output=True, text=True, check=False)
    assert rating.returncode == 0, rating.stdout + rating.stderr
