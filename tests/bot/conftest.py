import pytest

from tests.support.night import card_night


@pytest.fixture
async def night(tmp_path, caplog):
    async with card_night(tmp_path) as night:
        yield night
    unexpected = [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert not unexpected, "\n".join(unexpected)
