"""Checking and solving."""

from collections.abc import Sequence
from fractions import Fraction
from typing import SupportsIndex

from . import _native
from ._types import Cards, Checked, CheckedStep, Closest, Faces, Ops, Solved, State


def check(
    cards: Cards,
    answer: str | Sequence[str] | None,
    target: SupportsIndex = 24,
    extract: bool = False,
    *,
    leading_minus: bool = False,
    ops: Ops = None,
    whole: bool = False,
    faces: Faces = None,
    some: bool = False,
) -> Checked:
    """Judge an expression, steps or "No solution" against 2 to 16 numbers. No text raises.

    Steps may be a list. With `extract`, the final answer is first taken out of a model's reply.
    """
    return Checked._make(_native.check(cards, answer, target, extract, leading_minus, (ops, whole, faces, some)))


def solve(
    cards: Cards,
    target: SupportsIndex = 24,
    all: bool = False,
    *,
    closest: bool = False,
    ops: Ops = None,
    whole: bool = False,
    faces: Faces = None,
    some: bool = False,
) -> Solved:
    """Find the easiest solution for 2 to 6 numbers or, with `all`, every distinct one.

    If there is none, `closest` finds a nearest whole result.
    """
    solved, nearest = _native.solve(cards, target, all, closest, (ops, whole, faces, some))
    return Solved(*solved, closest=None if nearest is None else Closest(*nearest))


def solvable(
    state: State,
    target: SupportsIndex = 24,
    *,
    ops: Ops = None,
    whole: bool = False,
    faces: Faces = None,
    some: bool = False,
) -> bool:
    """Tell whether 1 to 6 values, which may be fractions or negative, can still make the target.

    `faces` takes 11, 12 and 13 for cards, so give it only for a hand as it was dealt.
    """
    return _native.solvable(state, target, (ops, whole, faces, some))


def check_step(
    state: State,
    line: str | None,
    target: SupportsIndex = 24,
    *,
    ops: Ops = None,
    whole: bool = False,
    some: bool = False,
) -> CheckedStep:
    """Judge a line such as `2 + 8 = 10 (left: 8 10 14)`: is it legal, and can the target still be made?"""
    reason, parts, is_solvable = _native.check_step(state, line, target, (ops, whole, None, some))
    left = None if parts is None else [Fraction(*value) for value in parts]
    return CheckedStep(reason is None, is_solvable, left, reason)
