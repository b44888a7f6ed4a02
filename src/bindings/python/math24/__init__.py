"""An exact checker and solver for the 24 game and its kin, with rewards for training language models."""

from . import rewards
from ._judge import check, check_step, solvable, solve
from ._native import __version__
from ._puzzles import Puzzles, puzzles
from ._types import Checked, CheckedStep, Solved

__all__ = [
    "Checked",
    "CheckedStep",
    "Puzzles",
    "Solved",
    "__version__",
    "check",
    "check_step",
    "puzzles",
    "rewards",
    "solvable",
    "solve",
]
