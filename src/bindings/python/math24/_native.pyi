from typing import Literal, TypeAlias, final

__all__ = [
    "Generation",
    "__version__",
    "check",
    "check_filters",
    "check_step",
    "given_answer",
    "page",
    "solvable",
    "solve",
]
__version__: str

_Rules: TypeAlias = tuple[object, object, object, object]

def check(
    cards: object, answer: object, target: object, extract: bool, leading_minus: bool, rules: _Rules
) -> tuple[Literal["correct", "incorrect", "invalid"], str | None, str | None, str | None]: ...
def check_step(
    state: object, line: object, target: object, rules: _Rules
) -> tuple[str | None, list[tuple[int, int]] | None, bool | None]: ...
def given_answer(reply: object) -> str: ...
def solvable(state: object, target: object, rules: _Rules) -> bool: ...
def solve(
    cards: object, target: object, all: bool, closest: bool, rules: _Rules
) -> tuple[tuple[list[int], int, bool, list[str], float | None, str | None, bool], tuple[str, int, int] | None]: ...
def check_filters(filters: dict[str, object]) -> None: ...
def page(filters: dict[str, object], number: int) -> str | None: ...

@final
class Generation:
    def __new__(cls, recipe: dict[str, object]) -> Generation: ...
    def page(self) -> str | None: ...
    def shortfall(self) -> str | None: ...
