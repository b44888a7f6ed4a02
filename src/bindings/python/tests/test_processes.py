import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata, resources

import pytest

import math24
from math24.rewards import compute_score, trl_reward


def use_everything(number):
    return (
        compute_score("", f"The answer is {number}+1", {"numbers": [number, 1], "target": number + number % 2}),
        math24.solve([number, 3, 4, 5, 6]),
        math24.check_step([number, 2, 3, 4, 5, 6], "2 - 3 = -1"),
        list(math24.puzzles(number, max_card=3)),
    )


def test_threads_get_their_own_answers():
    alone = [use_everything(number) for number in range(1, 100)]
    assert [result[0] for result in alone] == [number % 2 for number in range(1, 100)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(use_everything, range(1, 100))) == alone


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_child_works_after_its_parent_has(method):
    here = [use_everything(number) for number in range(1, 5)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(use_everything, range(1, 5)).get(timeout=120) == here


def test_functions_and_puzzles_can_be_pickled():
    for function in [math24.check, math24.solve, math24.solvable, math24.puzzles, compute_score, trl_reward]:
        assert pickle.loads(pickle.dumps(function)) is function
    puzzles = math24.puzzles(24, max_card=4)
    assert list(pickle.loads(pickle.dumps(puzzles))) == list(puzzles) != []


@pytest.mark.parametrize(
    "work",
    [
        lambda: math24.solve([1, 2, 3, 4, 5, 6], all=True),
        lambda: math24.solvable([2, 3, 5, 7, 11, 13], 999_983),
        lambda: math24.check([4, 6], "Hmm. " * 200_000, extract=True),
        lambda: next(iter(math24.puzzles(24))),
    ],
)
def test_long_work_lets_other_threads_run(work):
    # With so long an interval, the other thread runs only if the lock is given up.
    interval, started, ran = sys.getswitchinterval(), threading.Event(), []
    sys.setswitchinterval(1000)
    other = threading.Thread(target=lambda: ran.append(started.wait()))
    try:
        other.start()
        started.set()
        for _ in range(1000):
            if not ran:
                work()
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_it_writes_no_file_and_starts_no_thread(tmp_path):
    script = (
        "import math24, os; math24.solve('3388'); math24.solve('1 2 3 4 5'); math24.check('3388', '3');"
        "len(math24.puzzles(24, needs='division')); print(len(os.listdir('/proc/self/task')))"
    )
    homes = dict.fromkeys(["HOME", "MATH24_HOME", "XDG_DATA_HOME", "TMPDIR"], str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env={**os.environ, **homes}) == b"1\n"
    assert list(tmp_path.iterdir()) == []


def test_the_wheel_is_abi3_typed_and_needs_nothing_else():
    assert "Tag: cp310-abi3-" in metadata.distribution("math24").read_text("WHEEL")
    assert (resources.files("math24") / "py.typed").is_file()
    assert (resources.files("math24") / "_native.pyi").is_file()
    assert metadata.requires("math24") is None
    assert math24.__version__ == metadata.version("math24")
