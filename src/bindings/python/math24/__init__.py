"""An exact checker and solver for the 24 game and its kin, with rewards for training language models."""

from . import rewards
from ._generate import Generated, generate
from ._judge import check, check_step, solvable, solve
from ._native import __version__
from ._puzzles import Puzzles, puzzles
from ._types import Checked, CheckedStep, Closest, Solved

__all__ = [
    "Checked",
    "CheckedStep",
    "Closest",
    "Generated",
    "Puzzles",
    "Solved",
    "__version__",
    "check",
    "check_step",
    "generate",
    "puzzles",
    "rewards",
    "solvable",
    "solve",
]
