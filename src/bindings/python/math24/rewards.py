"""Rewards of 1.0 for a correct final answer and 0.0 for anything else, in the forms that trainers call.

No reply raises. A bad hand or target raises `ValueError`, since a silent 0.0 would spoil a run.
"""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sized
from typing import Any

# Not a relative import: verl can load this file by its path, outside the package.
from math24._judge import check
from math24._native import given_answer

__all__ = ["compute_score", "trl_reward"]

_HAND_KEYS = ("numbers", "nums", "cards")
_OPTIONS = ("extract", "leading_minus", "ops", "whole", "faces", "some")

# verl decodes all turns as one text without the special tokens, which leaves a tool's tags or the bare name of a role.
_TOOL_BLOCK = re.compile(
    r"<(tool_call|tool_response|tool_output|tool_result|observation|information|interpreter)>.*?(?:</\1>|\Z)"
    r"|```output\n.*?(?:```|\Z)",
    re.DOTALL,
)
_ROLE = re.compile(
    r"(?:^|<\|im_start\|>)(assistant|model|user|tool|system)\n"
    r"|(?<![a-z ])(assistant|user|ipython)\n"
    r"|(assistant)final|(functions)\.\w+ to=assistant",
    re.MULTILINE,
)
_ROLE_HINTS = ("assistant", "model\n", "user\n", "tool\n", "system\n", "ipython\n")


def compute_score(
    data_source: object,
    solution_str: object,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **options: Any,
) -> float:
    """Score one reply, as verl asks. `ground_truth` is `{"numbers": [...], "target": N}`, or that as JSON.

    Of verl's `reward_kwargs`, those that `math24.check` has are passed to it.
    """
    truth = _parsed(ground_truth) if isinstance(ground_truth, str) else ground_truth
    if not isinstance(truth, Mapping):
        raise ValueError(f'ground_truth: expected {{"numbers": [...], "target": N}}, not {ground_truth!r:.60}')
    cards = next((truth[key] for key in _hand_keys(truth, "ground_truth") if not _is_null(truth[key])), None)
    return _score(_text(solution_str), cards, truth.get("target"), _for_check(options))


def trl_reward(completions: Iterable[object], **columns: Any) -> list[float | None]:
    """Score a batch of texts or conversations, as TRL asks. The columns are `nums`, `numbers` or `cards`, and `target`.

    A row without a hand is of another task, and gets None. Options of `math24.check` can be bound with
    `functools.partial`.
    """
    if isinstance(completions, str) or not isinstance(completions, Iterable):
        raise ValueError(f"completions: expected a list, not {completions!r:.60}")
    replies = list(completions)
    blank = [None] * len(replies)
    hands = [_column(columns, key, len(replies)) for key in _hand_keys(columns, "the columns")]
    targets = blank if columns.get("target") is None else _column(columns, "target", len(replies))
    prompts = blank if columns.get("prompts") is None else _column(columns, "prompts", len(replies))
    options = _for_check(columns)
    rewards: list[float | None] = []
    for reply, prompt, target, *held in zip(replies, prompts, targets, *hands, strict=True):
        cards = next((hand for hand in held if not _is_null(hand)), None)
        opening = "<think>" if _text(prompt).rstrip().endswith("<think>") else ""
        rewards.append(None if cards is None else _score(opening + _text(reply), cards, target, options))
    return rewards


def _score(reply: str, cards: Any, target: Any, options: dict[str, Any]) -> float:
    extract = options.get("extract", True)
    answer = given_answer(_last_turn(reply)) if extract else reply
    rules = {name: value for name, value in options.items() if name != "extract"}
    return 1.0 if check(cards, answer, 24 if _is_null(target) else target, **rules) else 0.0


def _is_null(value: object) -> bool:
    """Arrow fills in None for a key that a row lacks, and pandas turns that into NaN."""
    return value is None or (isinstance(value, float) and math.isnan(value))


def _last_turn(text: str) -> str:
    """What the model said last, in a text that may also hold the turns of tools and of the user."""
    text = _TOOL_BLOCK.sub("\n", text)
    said, start, is_model = "", 0, True
    # The search is slow, so it is spared where no role is named.
    roles = _ROLE.finditer(text) if any(name in text for name in _ROLE_HINTS) else ()
    for role in roles:
        name = role[role.lastindex or 0]
        turn = text[start : role.start()]
        # Llama calls a tool with a turn of bare JSON.
        if is_model and turn.strip() and name != "ipython":
            said = turn
        start, is_model = role.end(), name in ("assistant", "model")
    return text[start:] if is_model and text[start:].strip() else said


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _hand_keys(fields: Mapping[str, Any], place: str) -> list[str]:
    keys = [key for key in _HAND_KEYS if fields.get(key) is not None]
    if not keys:
        raise ValueError(f"{place}: expected one of {', '.join(_HAND_KEYS)} among {list(fields)}")
    return keys


def _column(columns: Mapping[str, Any], name: str, length: int) -> Any:
    column = columns[name]
    if isinstance(column, str) or not isinstance(column, Sized) or len(column) != length:
        raise ValueError(f"{name}: expected a list with one item for each of the {length} completions")
    return column


def _for_check(given: Mapping[str, Any]) -> dict[str, Any]:
    """A list is a column of the data set that happens to have an option's name."""
    options: dict[str, Any] = {}
    for name in given:
        if name in _OPTIONS and not isinstance(given[name], list):
            options[name] = given[name]
    return options


def _text(reply: object) -> str:
    """A text, or what the model said last in a conversation. What a tool or the user said earns nothing."""
    if isinstance(reply, str):
        return reply
    if isinstance(reply, bytes):
        return reply.decode(errors="replace")
    messages = list(reply) if isinstance(reply, Iterable) and not isinstance(reply, Mapping) else [reply]
    said = [one for one in messages if isinstance(one, Mapping) and one.get("role", "assistant") == "assistant"]
    content = said[-1].get("content") if said else None
    if isinstance(content, list):
        parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        return "\n".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""
