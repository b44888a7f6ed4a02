"""Runs the examples of docs/researchers.md."""

import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import math24

CHECKOUT = Path(__file__).parents[4]
PAGE = (CHECKOUT / "docs/researchers.md").read_text(encoding="utf-8")


def blocks(language):
    found = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
    assert found
    return found


def test_the_python_examples_print_what_the_page_says():
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "researchers.md", None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, PAGE.count("\n>>> "))


def test_the_table_of_differences_has_our_verdicts():
    rows = re.findall(r"^\| ([\d ]+)(?:= (\d+) )?\| `(.+?)`.*?\| (\w+) \|.*\| (?:`--(.+)` )?\|$", PAGE, re.MULTILINE)
    assert len(rows) == 7
    for hand, target, answer, verdict, flag in rows:
        assert math24.check(hand, answer, target or 24).verdict == verdict
        assert not flag or math24.check(hand, answer, **{flag.replace("-", "_"): True})


def test_the_commands_print_what_the_page_says(tmp_path):
    shutil.copytree(CHECKOUT / "data", tmp_path / "data")
    environment = {**os.environ, "MATH24_HOME": str(tmp_path)}
    for example in "".join(blocks("console")).split("$ ")[1:]:
        command, _, shown = example.partition("\n")
        shell = ["bash", "-o", "pipefail", "-c", command]
        assert subprocess.check_output(shell, cwd=tmp_path, env=environment, encoding="utf-8") == shown
