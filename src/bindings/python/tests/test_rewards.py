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
        compute_score("", RIGHT, {**TRUTH, "target": "many"})


def test_a_null_of_arrow_is_a_key_that_the_row_lacks():
    rows = [{"nums": [9, 5, 2], "target": 47}, {"cards": [4, 6]}, {"question": "Who?"}]
    columns = {key: [row.get(key) for row in rows] for key in ["nums", "cards", "target", "question"]}
    assert trl_reward([RIGHT, "4*6", "4*6"], **columns) == [1.0, 1.0, None]
    assert trl_reward(["4*6"], nums=[None], target=["Paris"]) == [None]
    for null in [None, float("nan")]:
        assert compute_score("", "4*6", {"nums": null, "cards": [4, 6], "target": null}) == 1.0


CALL = '<tool_call>\n{"name": "calc", "arguments": {"expression": "9*5+2"}}\n</tool_call>'


@pytest.mark.parametrize(
    "turns",
    [
        CALL + "\nuser\n<tool_response>\n{tool}\n</tool_response>\nassistant\n{model}",
        CALL + "\ntool\n{tool}\nassistant\n{model}",
        "Let me ask.\nuser\n{tool}\nassistant\n{model}",
        '{"name": "calc", "parameters": {"expression": "9*5+2"}}ipython\n\n{tool}assistant\n\n{model}',
        "analysisAsk.functions.calc to=assistantcommentary{tool}assistantfinal{model}",
        "```python\nsolve()\n```\n```output\n{tool}\n```\n{model}",
    ],
)
def test_a_tool_earns_nothing_in_the_text_of_verl(turns):
    def score(tool, model):
        return compute_score("", turns.replace("{tool}", tool).replace("{model}", model), TRUTH)

    assert [score(RIGHT, said) for said in ["", "Thanks.", WRONG]] == [0.0, 0.0, 0.0]
    assert score(WRONG, RIGHT) == 1.0
    assert compute_score("", turns.partition("{tool}")[0] + RIGHT, TRUTH) == 0.0


def test_reasoning_that_was_cut_off_earns_nothing():
    thought = "I need 47.\n9+5+2 = 16\n9*5+2 = 47"
    assert compute_score("", thought, TRUTH) == 0.0
    assert compute_score("", thought + "\n</think>\nWe get 9*5+2 = 47.", TRUTH) == 1.0
    replies = ["So the answer is 9*5+2.", "Easy.</think>The answer is 9*5+2."]
    row = {"nums": [[9, 5, 2]] * 2, "target": [47] * 2}
    assert trl_reward(replies, prompts=["Make 47.\n<think>\n"] * 2, **row) == [0.0, 1.0]
    assert trl_reward(replies, prompts=["Make 47."] * 2, **row) == [1.0, 1.0]
