"""Muddled evenings through real commands and buttons, checked after each step against a paper model.

Evening K of a run has the seed `SEED + K`, so `--size 1 --seed THAT --verbose` plays it again and lists its presses.
"""

import asyncio
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial

import click

from benchmarks.support import json_flag, report, size
from tests.support.evenings.evening import STEPS, Outcome, run_evening
from tests.support.evenings.put_back import FAULTS


def play(seed: int, steps: int, put_back: str | None) -> Outcome:
    with FAULTS[put_back]() if put_back else nullcontext():
        return asyncio.run(run_evening(seed, steps))


@click.command(help=__doc__)
@size("--size", 50, "Evenings.")
@size("--steps", STEPS, "Steps in each evening.")
@size("--jobs", 1, "Processes.")
@click.option("--seed", default=1, show_default=True, help="Of the first evening.")
@click.option("--put-back", type=click.Choice(list(FAULTS)), help="Patch an old fault back into the bot.")
@click.option("--verbose", is_flag=True, help="List the presses that led to each fault.")
@json_flag
def main(size: int, steps: int, jobs: int, seed: int, put_back: str | None, verbose: bool, as_json: bool) -> None:
    started, outcomes = time.perf_counter(), []
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as pool:
        for outcome in (pool.map if pool else map)(
            partial(play, steps=steps, put_back=put_back), range(seed, seed + size)
        ):
            outcomes.append(outcome)
            if outcome.fault:
                presses = outcome.log if verbose else []
                click.echo("\n".join([*presses, f"Seed {outcome.seed}: {outcome.fault}"]), err=True)
    faulty = [outcome.seed for outcome in outcomes if outcome.fault]
    figures = {
        "evenings": size,
        "faults": len(faulty),
        "seeds_with_faults": faulty,
        "interactions": sum(outcome.interactions for outcome in outcomes),
        "steps": dict(sum((outcome.counts for outcome in outcomes), Counter()).most_common()),
        "seconds": time.perf_counter() - started,
    }
    report(figures, as_json)


if __name__ == "__main__":
    main()
