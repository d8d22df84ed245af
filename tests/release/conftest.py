import pytest


@pytest.fixture
async def upgraded(server, tmp_path):
    """Today's bot, started on the release's data."""
    from tests.release.upgrade import Upgraded, write_data

    write_data(tmp_path / "release")
    return await Upgraded(server).start(tmp_path / "release")
