import pytest
import pytest_asyncio

from tests.support.wire import Wire
from tests.support.wire.evening import Evening


@pytest.fixture
async def own_wire(tmp_path):
    """For a test that starts and stops the bot itself."""
    async with Wire(tmp_path) as wire:
        yield wire
        assert "Traceback" not in wire.log.read_text()
        assert "Unexpected error" not in wire.log.read_text()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    async with Wire(tmp_path_factory.mktemp("wire")) as wire:
        await wire.start()
        yield wire


@pytest_asyncio.fixture(loop_scope="module")
async def wire(running):
    """One bot serves a whole file, whose tests must run in the module's event loop."""
    running.log.write_text("")
    yield running
    for fault in running.rest.faults:
        fault.release.set()
    unmet = [fault for fault in running.rest.faults if not fault.met.is_set()]
    running.rest.faults.clear()
    assert not unmet
    assert "Unexpected error" not in running.log.read_text()


@pytest_asyncio.fixture(loop_scope="module")
async def evening(wire):
    return await Evening.gather(wire)
