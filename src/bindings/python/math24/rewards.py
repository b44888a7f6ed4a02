"""Rewards of 1.0 for a correct final answer and 0.0 for anything else, in the forms that trainers call.

No reply raises. A bad hand or target raises `ValueError`, since a silent 0.0 would spoil a run.
"""

import json
from collections.abc import Iterable, Mapping, Sized
from typing import Any

# Not a relative import: verl can load this file by its path, outside the package.
from math24._judge import check

__all__ = ["compute_score", "trl_reward"]

_HAND_KEYS = ("numbers", "nums", "cards")
_OPTIONS = ("extract", "leading_minus", "ops", "whole", "faces", "some")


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
    cards = truth[_hand_key(truth, "ground_truth")]
    return _score(solution_str, cards, truth.get("target", 24), _for_check(options))


def trl_reward(completions: Iterable[object], **columns: Any) -> list[float]:
    """Score a batch of texts or conversations, as TRL asks. The columns are `nums`, `numbers` or `cards`, and `target`.

    Options of `math24.check` can be bound with `functools.partial`.
    """
    if isinstance(completions, str) or not isinstance(completions, Iterable):
        raise ValueError(f"completions: expected a list, not {completions!r:.60}")
    replies = list(completions)
    hands = _column(columns, _hand_key(columns, "the columns"), len(replies))
    targets = _column(columns, "target", len(replies)) if "target" in columns else [24] * len(replies)
    options = _for_check(columns)
    return [_score(*row, options) for row in zip(replies, hands, targets, strict=True)]


def _score(reply: object, cards: Any, target: Any, options: dict[str, Any]) -> float:
    return 1.0 if check(cards, _text(reply), target, **options).verdict == "correct" else 0.0


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _hand_key(fields: Mapping[str, Any], place: str) -> str:
    for key in _HAND_KEYS:
        if fields.get(key) is not None:
            return key
    raise ValueError(f"{place}: expected one of {', '.join(_HAND_KEYS)} among {list(fields)}")


def _column(columns: Mapping[str, Any], name: str, length: int) -> Any:
    column = columns[name]
    if isinstance(column, str) or not isinstance(column, Sized) or len(column) != length:
        raise ValueError(f"{name}: expected a list with one item for each of the {length} completions")
    return column


def _for_check(given: Mapping[str, Any]) -> dict[str, Any]:
    """A list is a column of the data set that happens to have an option's name."""
    options: dict[str, Any] = {"extract": True}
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
