import pytest

from support.runs import Commands


@pytest.fixture
def cli(stumble, tmp_path):
    return Commands(tmp_path / "store")
