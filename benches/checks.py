"""Checks a second of CPU time from a plain Python loop: `pip install . && python benches/checks.py`."""

import statistics
import time
from collections.abc import Callable

import math24
from math24.rewards import compute_score

RUNS = 9
THOUGHT = "Let me try 8 + 3 = 11, which leaves too little. " * 40

Cases = list[tuple[list[int], str]]


def report(name: str, cases: Cases, is_correct: Callable[[list[int], str], object]) -> None:
    rates = []
    for _ in range(RUNS):
        start, correct = time.process_time(), 0
        for cards, text in cases:
            if is_correct(cards, text):
                correct += 1
        rates.append(len(cases) / (time.process_time() - start))
        assert correct * 2 == len(cases)
    print(f"{statistics.median(rates):9,.0f} a second (slowest of {RUNS}: {min(rates):,.0f})  {name}")


def main() -> None:
    answers: Cases = []
    for row in math24.puzzles(24):
        if sum(row["cards"]) != 24:
            answers += [(row["cards"], row["solutions"][0]), (row["cards"], "+".join(map(str, row["cards"])))]
    tagged = [(cards, f"<think>{THOUGHT}</think>\n<answer>{text}</answer>") for cards, text in answers]
    prose = [(cards, f"{THOUGHT}\nThe answer is {text} = 24.") for cards, text in answers]

    def reward(cards: list[int], reply: str) -> float:
        return compute_score("24", reply, {"numbers": cards, "target": 24})

    report("check, of expressions", answers * 20, math24.check)
    report("compute_score, of 2 KB replies with an <answer> tag", tagged * 20, reward)
    report('compute_score, of 2 KB replies that end in "The answer is"', prose * 20, reward)


if __name__ == "__main__":
    main()
