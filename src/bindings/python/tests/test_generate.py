import json
import os
import pickle
import subprocess

import datasets
import numpy as np
import pytest

import math24


def command(words, home):
    run = subprocess.run(
        ["math24-gen", *words.split()], capture_output=True, check=False, env={**os.environ, "MATH24_HOME": str(home)}
    )
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize(
    ("flags", "recipe"),
    [
        ("", {}),
        (
            "--size 4 --numbers 1-20 --target=-9-9 --seed 5",
            {"size": 4, "numbers": (1, 20), "target": [-9, 9], "seed": 5},
        ),
        ("--size 3-4 --hardness 5-8.5 --whole", {"size": range(3, 5), "hardness": (5, 8.5), "whole": True}),
        (
            "--split test --test-share 0.5 --split-seed 3 --unsolvable 0.25 --target 24",
            {"split": "test", "test_share": 0.5, "split_seed": 3, "unsolvable": 0.25, "target": np.int64(24)},
        ),
    ],
)
def test_the_rows_are_those_of_the_command(flags, recipe, tmp_path):
    rows = math24.generate(count=300, **recipe)
    assert list(iter(rows)) == command(f"generate --count 300 {flags}", tmp_path)
    assert len(rows) == 300
    assert list(pickle.loads(pickle.dumps(rows))) == list(rows)


def test_a_loop_starts_before_all_is_drawn():
    assert next(iter(math24.generate(10**15))) == math24.generate(1)[0]


def test_datasets_takes_them_as_they_are():
    table = datasets.Dataset.from_list(math24.generate(40, unsolvable=0.5))
    assert sum(table["solvable"]) == 20
    assert all(math24.check(row["cards"], (row["solutions"] or ["No solution"])[0], row["target"]) for row in table)


def test_a_hardness_may_be_any_float():
    assert list(math24.generate(5, size=3, hardness=(1e-5, 1e20))) == list(math24.generate(5, size=3))


def test_too_few_puzzles_end_with_a_warning():
    with pytest.warns(RuntimeWarning, match="only 3 of the 9 puzzles"):
        rows = list(math24.generate(9, size=2, numbers=(1, 8), target=16))
    assert sorted(row["cards"] for row in rows) == [[2, 8], [4, 4], [8, 8]]


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ({"count": -1}, "count"),
        ({"count": True}, "count"),
        ({"size": 7}, "a size is from 2 to 6"),
        ({"numbers": (9, 1)}, "range of numbers"),
        ({"numbers": range(1, 9, 5)}, "numbers"),
        ({"target": [1, 2, 3]}, "target"),
        ({"unsolvable": True}, "unsolvable"),
        ({"split": "dev"}, "split"),
    ],
)
def test_a_bad_argument_is_refused_at_once(recipe, cause):
    with pytest.raises(ValueError, match=cause):
        math24.generate(**{"count": 1, **recipe})


def test_the_closest_result_is_that_of_the_command(tmp_path):
    [printed] = command("solve 100 75 1 1 2 2 --target 947 --some --whole --closest --format json", tmp_path)
    solved = math24.solve([100, 75, 1, 1, 2, 2], 947, closest=True, some=True, whole=True)
    assert not solved
    assert solved.closest._asdict() == printed["closest"]
    assert math24.solve([3, 3, 8, 8], closest=True).closest is None
    assert math24.solve([1, 1, 1, 1]).closest is None
