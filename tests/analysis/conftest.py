import pytest

from support.runs import Commands


@pytest.fixture
def cli(tmp_path):
    return Commands(tmp_path / "store")
