"""The data set."""

import itertools
import json
from collections.abc import Iterable, Iterator
from typing import Literal, SupportsIndex

from . import _native
from ._rows import LazyRows, Row
from ._types import Cards, Faces, Ops


class Puzzles(LazyRows):
    """Rows that are solved as a loop reaches them. `len` and indexing solve them all, once."""

    def __init__(self, filters: dict[str, object]) -> None:
        _native.check_filters(filters)
        super().__init__(filters)

    def _make(self) -> Iterator[Row]:
        for number in itertools.count():
            page = _native.page(self._arguments, number)
            if page is None:
                return
            for row in json.loads(page):
                # A table takes its columns from the first row, which may have no solution and so no level.
                if len(row["cards"]) != 4:
                    row.setdefault("extrapolated", False)
                yield row


def puzzles(
    target: SupportsIndex | Iterable[SupportsIndex] | str | None = None,
    *,
    level: Iterable[str] | str | None = None,
    solutions: SupportsIndex | str | None = None,
    with_cards: Cards | None = None,
    needs: Literal["multiplication", "division", "fraction"] | None = None,
    why: Iterable[str] | str | None = None,
    technique: Iterable[str] | str | None = None,
    unsolvable: bool = False,
    split: Literal["train", "test", "both"] | None = None,
    test_share: float = 0.2,
    seed: SupportsIndex = 0,
    preset: str | None = None,
    size: SupportsIndex | None = None,
    max_card: SupportsIndex | None = None,
    ops: Ops = None,
    whole: bool = False,
    faces: Faces = None,
    some: bool = False,
) -> Puzzles:
    """Give the rows of `math24-gen export` as dicts. The arguments are its flags; the targets default to 1 to 100."""
    lists = {"target": target, "level": level, "with_cards": with_cards, "why": why, "technique": technique}
    return Puzzles(
        {
            **{name: _kept(given) for name, given in lists.items()},
            "solutions": solutions,
            "needs": needs,
            "unsolvable": unsolvable,
            "split": split,
            "test_share": test_share,
            "seed": seed,
            "preset": preset,
            "size": size,
            "max_card": max_card,
            "rules": (ops, whole, faces, some),
        }
    )


def _kept(given: object) -> object:
    """Each page reads the filters anew, by when a generator would be spent and a list may have changed."""
    return tuple(given) if isinstance(given, Iterator | list | set) else given
