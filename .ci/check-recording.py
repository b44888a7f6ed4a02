"""Checks a recording of .ci/sound-test: 16-bit samples, one channel, 44,100 a second."""

import argparse
import cmath
import sys
from array import array
from collections import Counter
from pathlib import Path

RATE = 44_100
FULL_SCALE = 32_767
# Each sound by its first note, in hertz.
FIRST_NOTES = {"card": 880, "merge": 587, "refusal": 330, "win": 523}
SOFT = 0.3
AUDIBLE = 0.05


def peak(samples: "array[int]") -> float:
    return max(map(abs, samples), default=0) / FULL_SCALE


def beginnings(samples: "array[int]") -> list[int]:
    """The places where sound follows silence."""
    found: list[int] = []
    last_loud = -RATE
    for place, sample in enumerate(samples):
        if abs(sample) > 20:
            if place - last_loud > RATE // 50:
                found.append(place)
            last_loud = place
    return found


def name_of(samples: "array[int]") -> str:
    def strength(name: str) -> float:
        turn = 2j * cmath.pi * FIRST_NOTES[name] / RATE
        return abs(sum(sample * cmath.exp(turn * place) for place, sample in enumerate(samples)))

    return max(FIRST_NOTES, key=strength)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["sounds", "voice"])
    parser.add_argument("file", type=Path)
    parser.add_argument("wanted", nargs="*")
    parser.add_argument("--silent", action="store_true")
    parser.add_argument("--ended", action="store_true", help="its last half second is silent")
    arguments = parser.parse_args()
    data = arguments.file.read_bytes()
    samples = array("h", data[: len(data) // 2 * 2])
    if len(samples) < RATE // 2:
        sys.exit("too little was recorded")
    loudest = peak(samples[-RATE // 2 :] if arguments.ended else samples)
    if arguments.silent or arguments.ended:
        sys.exit(f"not silent: {loudest:.3f} of full scale" if loudest else 0)
    if loudest < AUDIBLE:
        sys.exit("nothing can be heard")
    heard: Counter[str] = Counter()
    if arguments.kind == "sounds":
        heard.update(name_of(samples[start : start + RATE // 20]) for start in beginnings(samples))
        if loudest > SOFT or not heard.keys() >= set(arguments.wanted):
            sys.exit(f"heard {dict(heard)}, at up to {loudest:.2f} of full scale")
    print(f"sound-test: {arguments.kind} at up to {loudest:.2f} of full scale", dict(heard) or "")


if __name__ == "__main__":
    main()
