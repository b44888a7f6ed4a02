import functools
import importlib.util
import json

import numpy as np
import pytest

from math24 import rewards
from math24.rewards import compute_score, trl_reward

RIGHT, WRONG = "<answer>9*5+2</answer>", "<answer>9*5-2</answer>"
TRUTH = {"numbers": [9, 5, 2], "target": 47}


@pytest.mark.parametrize("truth", [TRUTH, json.dumps(TRUTH), {"nums": np.array([9, 5, 2]), "target": np.int64(47)}])
def test_verl_calls_by_keyword_and_adds_its_own(truth):
    score = functools.partial(
        compute_score, data_source="countdown", ground_truth=truth, extra_info={}, reward_router_address=None
    )
    assert [repr(score(solution_str=reply)) for reply in [RIGHT, WRONG, None]] == ["1.0", "0.0", "0.0"]
    assert score(solution_str=RIGHT, ops="add-sub") == 0.0


def test_verl_can_load_the_file_by_its_path():
    spec = importlib.util.spec_from_file_location("custom_module", rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.compute_score("", RIGHT, TRUTH) == 1.0


@pytest.mark.parametrize(
    ("completion", "reward"),
    [
        (RIGHT, 1.0),
        (WRONG, 0.0),
        ([{"role": "assistant", "content": RIGHT}], 1.0),
        ([{"role": "assistant", "content": [{"type": "image"}, {"type": "text", "text": RIGHT}]}], 1.0),
        ([{"role": "assistant", "content": RIGHT}, {"role": "assistant", "content": WRONG}], 0.0),
        ([{"role": "assistant", "tool_calls": []}, {"role": "tool", "content": RIGHT}], 0.0),
        ([{"role": "assistant", "content": None}], 0.0),
        (b"\xff" + RIGHT.encode(), 1.0),
        ("\udc00", 0.0),
        ([], 0.0),
        (None, 0.0),
        (float("nan"), 0.0),
    ],
    ids=ascii,
)
def test_trl_passes_texts_or_conversations_with_every_column(completion, reward):
    others = {"prompts": ["?"], "completion_ids": [[1]], "trainer_state": None, "log_metric": print, "ops": [["+"]]}
    assert trl_reward(completions=[completion], nums=[[9, 5, 2]], target=[47], **others) == [reward]


def test_each_completion_has_its_own_hand_and_the_target_defaults_to_24():
    assert trl_reward(["4*6", "4*6", "3*8"], cards=np.array([[4, 6], [3, 8], [3, 8]])) == [1.0, 0.0, 1.0]
    assert functools.partial(trl_reward, some=True)(["4*6"], cards=[[4, 6, 9]]) == [1.0]


def test_a_fault_of_the_data_set_is_not_scored():
    with pytest.raises(ValueError, match="numbers, nums, cards"):
        trl_reward([RIGHT], hand=[[9, 5, 2]])
    with pytest.raises(ValueError, match="target: .* each of the 2"):
        trl_reward([RIGHT, RIGHT], nums=[[9, 5, 2]] * 2, target=[47])
    with pytest.raises(ValueError, match="ground_truth"):
        compute_score("", RIGHT, "47")
    with pytest.raises(ValueError, match="target"):
        compute_score("", RIGHT, {**TRUTH, "target": None})
