import itertools
import json
import random
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import math24

HAND, RIGHT = [3, 3, 8, 8], "8/(3-8/3)"
REPLIES = Path(__file__).parents[4] / "tests/fixtures/replies.jsonl"


def test_a_verdict_has_the_keys_of_the_json_and_is_true_only_if_correct():
    wrong = math24.check([1, 1, 7, 7], "7*7/(1+1)")
    assert wrong._asdict() == {
        "verdict": "incorrect",
        "reason": "it makes 49/2, not 24",
        "value": "49/2",
        "extracted": None,
    }
    assert not wrong
    assert math24.check(HAND, RIGHT)
    assert math24.check(HAND, "1*2*3*4").verdict == "invalid"
    assert math24.check([2] * 16, "+".join("2" * 16), 32)


def test_solve_gives_one_solution_or_all():
    assert math24.solve(HAND, target=24, all=False)[:4] == (HAND, 24, True, [RIGHT])
    assert len(math24.solve([1, 2, 3, 4]).solutions) == 1 < len(math24.solve([1, 2, 3, 4], all=True).solutions)
    assert math24.solve([1, 1, 1, 1]) == ([1, 1, 1, 1], 24, False, [], None, None, False, "live", None)
    assert not math24.solve([1, 1, 1, 1])


@pytest.mark.parametrize("line", REPLIES.read_text(encoding="utf-8").splitlines())
def test_replies_are_extracted(line):
    case = json.loads(line)
    assert math24.check(case["cards"], case["answer"], extract=True).verdict == case["right"]


@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_steps_may_be_a_list(kind):
    assert math24.check([2, 3, 5, 9], kind(["9-5=4", "2*3=6", "4*6=24"]))
    assert math24.check([2, 3, 5, 9], kind(["9-5=4", "2*3=6", "4*6=25"])).verdict == "incorrect"


def test_house_rules_are_keywords():
    assert not math24.check(HAND, RIGHT, whole=True)
    assert not math24.solve(HAND, ops="no-div")
    assert not math24.solvable(HAND, whole=True)
    assert math24.check("J Q 1 3", "J+Q+1+3", faces=10)
    assert math24.solvable("K Q 4", faces=10)
    assert math24.check(HAND, "3*8", some=True)
    assert math24.check([3, 27], "-3+27", leading_minus=True)
    assert not math24.check_step([2, 8], "2 - 8 = -6", whole=True)


@pytest.mark.parametrize(
    "cards",
    [np.array(HAND), np.array(HAND, np.uint8), np.array(HAND, float), [*map(np.int32, HAND)], "3388", ["3", "3", 8, 8]],
)
def test_cards_come_in_many_forms(cards):
    assert math24.check(cards, np.str_(RIGHT), np.int64(24), extract=np.True_)
    assert math24.solve(cards, 24.0).cards == HAND
    assert math24.solvable(cards.replace("3388", "3 3 8 8") if isinstance(cards, str) else cards)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"cards": []}, "cards: .* not 0"),
        ({"cards": 3388}, "cards: expected a list"),
        ({"cards": b"3388"}, "cards: expected a list"),
        ({"cards": itertools.count()}, "more than 16"),
        ({"cards": [3, -3]}, "cards: .*-3"),
        ({"cards": [3, 2.5]}, "cards: .*2.5"),
        ({"cards": [3, True]}, "cards: .*True"),
        ({"cards": [3, 10**30]}, "cards: .*1000"),
        ({"cards": np.ones((2, 2), int)}, "cards: "),
        ({"cards": "4 6 = 10"}, "cards: .*target"),
        ({"target": 2.5}, "target: .*whole"),
        ({"target": None}, "target: .*whole"),
        ({"target": 10**30}, "target: "),
        ({"answer": 24}, "answer: expected a str"),
        ({"ops": "+-"}, "ops: expected one of add-sub, no-div, all"),
        ({"faces": 11}, "faces: expected 10 or 1"),
        ({"whole": "no"}, "whole: expected True or False"),
        ({"extract": "no"}, "extract: expected True or False"),
    ],
)
def test_a_bad_argument_is_a_value_error_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        math24.check(**{"cards": HAND, "answer": RIGHT, **arguments})


PIECES = [
    *"()[]{}<>=:,.*/-+`$\"'\\\n\0 38\ud800½答，（",
    *["<answer>", "</answer>", "<think>", "</think>", "Answer:", "answer is ", "```", "<|x|>", "</s>", "\\boxed{"],
    *["\\frac{", '"answer":', "3+", "=3\n", "No solution", "left:", "答案是", "1e999999"],
]


@pytest.mark.parametrize("piece", PIECES, ids=ascii)
def test_a_megabyte_of_one_piece_is_invalid(piece):
    text = piece * (2**20 // len(piece))
    for framed in [text, f"Answer: {text}}}"]:
        assert math24.check(HAND, framed, extract=True).verdict == "invalid"
    assert not math24.check(HAND, text)
    assert not math24.check_step(HAND, text)


def test_no_mixture_of_pieces_raises():
    choose = random.Random(0)
    for _ in range(20_000):
        text = "".join(choose.choices(PIECES, k=choose.randrange(12)))
        assert not math24.check([5, 5, 5, 1], text, extract=True, leading_minus=True)
        assert not math24.check_step([5, 5, 5, 1], text)


def test_an_answer_is_found_after_a_megabyte_with_a_lone_surrogate():
    assert math24.check(HAND, "Hmm \ud83d. " * 150_000 + f"\nAnswer: {RIGHT}", extract=True).extracted == RIGHT
    assert math24.check(HAND, None).verdict == "invalid"


def test_any_state_on_the_way_is_judged_exactly():
    assert math24.solvable([Fraction(1, 3), 8], target=24) is True
    assert math24.solvable(["8/3", np.int64(3), 8.0])
    assert math24.solvable([-4, -6])
    assert not math24.solvable([-4, 6])
    assert math24.solvable([24])


@pytest.mark.parametrize("state", [[], [1] * 7, [8, 1 / 3], [8, np.float32(0.1)], ["1 2"], [8, None], [10**40], 24])
def test_a_bad_state_is_refused(state):
    with pytest.raises(ValueError, match="state: "):
        math24.solvable(state)


def test_the_steps_of_a_solution_are_legal_and_lead_on():
    state = HAND
    for line in ["8 / 3 = 8/3 (left: 3 8 8/3)", "3 - 8/3 = 1/3", "8 / (1/3) = 24 (left: 24)"]:
        legal, solvable, state, reason = math24.check_step(state, line)
        assert (legal, solvable, reason) == (True, True, None)
    assert state == [24]
    assert math24.check_step(HAND, "3 + 3 = 6") == (True, False, [6, 8, 8], None)
    assert math24.check_step(HAND, "3 + 3 = 7") == (False, None, None, "it makes 6, not 7")
