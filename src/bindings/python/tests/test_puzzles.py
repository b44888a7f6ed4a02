import json
import os
import subprocess

import datasets
import numpy as np
import pytest

import math24


@pytest.mark.parametrize(
    ("flags", "filters"),
    [
        ("--target 24 --unsolvable", {"target": np.int64(24), "unsolvable": True}),
        ("--max-card 6 --level hard,expert", {"max_card": 6, "level": ["hard", "expert"]}),
        (
            "--target 1-3,24 --split test --seed 7 --test-share 0.1",
            {"target": "1-3,24", "split": "test", "seed": 7, "test_share": 0.1},
        ),
        ("--target 24 --split both --faces 10 --whole", {"target": 24, "split": "both", "faces": 10, "whole": True}),
        (
            "--target 20-24 --with 8,8 --solutions 1-2",
            {"target": range(20, 25), "with_cards": "8 8", "solutions": "1-2"},
        ),
        ("--target 24 --needs division --solutions 1", {"target": iter([24]), "needs": "division", "solutions": 1}),
        ("--target 24 --size 3 --ops no-div", {"target": 24, "size": 3, "ops": "no-div"}),
        ("--target 24 --why hidden_factor", {"target": 24, "why": "hidden_factor"}),
        ("--target 24 --technique doubling", {"target": 24, "technique": "doubling"}),
        ("--preset first-sums", {"preset": "first-sums"}),
    ],
)
def test_the_rows_are_those_of_export(flags, filters, tmp_path):
    command = ["math24-gen", "export", "--no-db", "--format", "jsonl", *flags.split()]
    run = subprocess.run(command, capture_output=True, check=True, env={**os.environ, "MATH24_HOME": str(tmp_path)})
    exported = [json.loads(line) for line in run.stdout.splitlines()]
    assert exported
    assert list(math24.puzzles(**filters)) == exported


def test_datasets_takes_them_as_they_are():
    table = datasets.Dataset.from_list(math24.puzzles(24, unsolvable=True))
    assert (len(table), sum(table["solvable"])) == (1820, 1362)
    assert all(math24.check(row["cards"], (row["solutions"] or ["No solution"])[0]) for row in table)
    assert any(datasets.Dataset.from_list(math24.puzzles(24, size=3, unsolvable=True))["extrapolated"])


def test_a_loop_starts_before_all_is_solved():
    assert next(iter(math24.puzzles("1-10000", max_card=13)))["cards"] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    "filters",
    [
        {"level": "impossible"},
        {"target": "9-1"},
        {"solutions": "many"},
        {"with_cards": [14]},
        {"split": "dev"},
        {"test_share": 2, "split": "test"},
        {"seed": -1, "split": "test"},
        {"size": 6},
    ],
)
def test_a_bad_filter_is_refused_at_once(filters):
    with pytest.raises(ValueError, match=f"^{next(iter(filters))}: "):
        math24.puzzles(**filters)
