"""Times `generate` beside reasoning-gym: `pip install reasoning-gym==0.1.25 && python benches/generate.py PROGRAM`.

Given a CSV of `hand,median_seconds` for the target 24, it also says how well hardness follows those times.
"""

import argparse
import csv
import json
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

RUNS = 5
ROWS = 100_000
PEER_ROWS = 500


def generate(program: str, *flags: str) -> tuple[float, float, list[str]]:
    """Give the seconds by the clock, those of CPU time, and the lines."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "rows.jsonl"
        began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([program, "generate", *flags, "--out", out], check=True)
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
        return time.perf_counter() - began, cpu, out.read_text().splitlines()


def time_ours(program: str, threads: int, seed: int) -> tuple[float, float]:
    clock, cpu, lines = generate(program, f"--count={ROWS}", f"--threads={threads}", f"--seed={seed}")
    assert len(set(lines)) == ROWS
    return clock, cpu


def peer_rate(seed: int) -> float:
    import reasoning_gym  # type: ignore[import-not-found]

    sizes = {"min_numbers": 3, "max_numbers": 5, "min_target": 1, "max_target": 1000}
    dataset = reasoning_gym.create_dataset("countdown", size=PEER_ROWS, seed=seed * PEER_ROWS, **sizes)
    began = time.process_time()
    return len(list(dataset)) / (time.process_time() - began)


def ranks(values: list[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def compare_with_people(program: str, times: Path) -> None:
    _, _, lines = generate(program, "--count=1362", "--size=4", "--numbers=1-13", "--target=24")
    hardness = {tuple(row["cards"]): row["hardness"] for row in map(json.loads, lines)}
    hands = list(csv.DictReader(times.read_text().splitlines()))
    ours = [hardness[tuple(sorted(map(int, row["hand"].split())))] for row in hands]
    theirs = [float(row["median_seconds"]) for row in hands]
    print(f"Spearman's correlation over {len(hands)} hands: {statistics.correlation(ranks(ours), ranks(theirs)):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("times", nargs="?", type=Path)
    given = parser.parse_args()
    runs = [
        (time_ours(given.program, 2, seed)[0], ROWS / time_ours(given.program, 1, seed)[1], peer_rate(seed))
        for seed in range(RUNS)
    ]
    clock, rate, peer = map(statistics.median, zip(*runs, strict=True))
    print(f"{ROWS:,} rows on 2 threads: {clock:.2f} s")
    print(f"Rows a second on one core: {rate:,.0f}; reasoning-gym {peer:,.0f}; {rate / peer:.0f} times as many")
    if given.times:
        compare_with_people(given.program, given.times)


if __name__ == "__main__":
    main()
