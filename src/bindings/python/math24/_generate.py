"""Data sets of any numbers."""

import json
import warnings
from collections.abc import Iterator
from typing import Literal, SupportsIndex, TypeAlias

from . import _native
from ._rows import LazyRows, Row
from ._types import Faces, Ops

Span: TypeAlias = SupportsIndex | str | range | tuple[SupportsIndex, SupportsIndex] | list[int]


class Generated(LazyRows):
    """Rows that are drawn as a loop reaches them. `len` and indexing draw them all, once."""

    def __init__(self, recipe: dict[str, object]) -> None:
        _native.Generation(recipe)
        super().__init__(recipe)

    def _make(self) -> Iterator[Row]:
        generation = _native.Generation(self._arguments)
        while (page := generation.page()) is not None:
            yield from json.loads(page)
        if shortfall := generation.shortfall():
            warnings.warn(shortfall, RuntimeWarning, stacklevel=3)


def generate(
    count: SupportsIndex,
    *,
    size: Span = "3-5",
    numbers: Span = "1-100",
    target: Span = "1-1000",
    hardness: str | tuple[float, float] | None = None,
    unsolvable: float = 0.0,
    split: Literal["train", "test", "both"] = "both",
    test_share: float = 0.2,
    split_seed: SupportsIndex = 0,
    seed: SupportsIndex = 0,
    ops: Ops = None,
    whole: bool = False,
    faces: Faces = None,
    some: bool = False,
) -> Generated:
    """Give the rows of `math24-gen generate` as dicts. The arguments are its flags.

    A span is one number, "3-5", (3, 5) or range(3, 6). If too few puzzles exist, the rows end with a RuntimeWarning.
    """
    spans = {"size": size, "numbers": numbers, "target": target, "hardness": hardness}
    return Generated(
        {
            **{name: _as_flag(span) for name, span in spans.items()},
            "count": count,
            "unsolvable": unsolvable,
            "split": split,
            "test_share": test_share,
            "split_seed": split_seed,
            "seed": seed,
            "rules": (ops, whole, faces, some),
        }
    )


def _as_flag(span: object) -> object:
    match span:
        case range(step=1):
            return f"{span.start}-{span.stop - 1}"
        case range():
            return span
        case [first, last]:
            return f"{first}-{last}"
    return span
