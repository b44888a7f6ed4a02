"""What the functions take and give."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple, SupportsIndex, TypeAlias

Cards: TypeAlias = Iterable[SupportsIndex | str] | str
State: TypeAlias = Iterable[SupportsIndex | Fraction | str] | str
Ops: TypeAlias = Literal["add-sub", "no-div", "all"] | None
Faces: TypeAlias = Literal[10, 1] | None


class Checked(NamedTuple):
    """The keys of `check`'s JSON. It is true only if the answer is correct."""

    verdict: Literal["correct", "incorrect", "invalid"]
    reason: str | None
    value: str | None
    extracted: str | None

    def __bool__(self) -> bool:
        return self.verdict == "correct"


class Closest(NamedTuple):
    """A whole result, and how far it is from the target."""

    solution: str
    value: int
    distance: int


class Solved(NamedTuple):
    """The keys of `solve`'s JSON. It is true only if there is a solution."""

    cards: list[int]
    target: int
    solvable: bool
    solutions: list[str]
    seconds: float | None
    level: str | None
    extrapolated: bool
    source: str = "live"
    closest: Closest | None = None

    def __bool__(self) -> bool:
        return self.solvable


class CheckedStep(NamedTuple):
    """It is true only if the step is legal. If it is not, `left` and `solvable` are None."""

    legal: bool
    solvable: bool | None
    left: list[Fraction] | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.legal
