"""The service without Discord."""

from contextlib import asynccontextmanager

from bot.service.gate import lock_of
from bot.service.service import Service


@asynccontextmanager
async def running_service(folder, kinds):
    service = await Service.open(folder / "cardnight.sqlite3", kinds, pace=0)
    try:
        yield service
    finally:
        await service.finish()
        await service.close()


async def added(gate, table):
    """Commit a table that a test has made."""

    async def work(transaction):
        return transaction.add(table)

    return await gate.transact([lock_of(table)], None, work)
