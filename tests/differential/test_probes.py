"""A short program shows the same screen, and ends in the same way, on a real terminal and in the grader."""

from dataclasses import replace
from textwrap import dedent

import pytest

from tests.differential import java_probes, python_probes
from tests.differential.compare import Probe, paired, plan_of
from tests.differential.conftest import seeded_part
from tests.engine_support import menu


def as_probes(table):
    return {name: Probe(probe) if isinstance(probe, str) else probe for name, probe in table.items()}


JAVA, PYTHON = as_probes(java_probes.PROBES), as_probes(python_probes.PROBES)


@pytest.fixture(scope="module")
def java_menu():
    """Most Java probes share a program, since compiling is most of their cost."""
    cases = {name: probe.code for name, probe in JAVA.items() if not probe.whole}
    with paired("java", {"Main.java": menu("java", cases, java_probes.MEMBERS)}) as pair:
        yield pair


def assert_alike(pair, plan):
    real, games = pair.both(plan)
    assert games == [real, real]


@pytest.mark.parametrize("name", [*python_probes.CALLS, *seeded_part(PYTHON.keys() - python_probes.CALLS, 40)])
def test_python(name):
    probe = PYTHON[name]
    helpers = {path: content.decode() for path, content in probe.data.items() if path.endswith(".py")}
    data = {path: content for path, content in probe.data.items() if path not in helpers}
    with paired("python", {"main.py": dedent(probe.code), **helpers}, data) as pair:
        real, games = pair.both(replace(plan_of(probe), keep_seeds=name not in python_probes.SAME_DRAWS))
    assert games == [real, real]
    assert real.end == "exited" or name not in python_probes.CALLS, "the later calls were never made"


@pytest.mark.parametrize("name", seeded_part([name for name in JAVA if not JAVA[name].whole], 40))
def test_java(java_menu, name):
    assert_alike(java_menu, plan_of(JAVA[name], name))


@pytest.mark.parametrize("name", seeded_part([name for name in JAVA if JAVA[name].whole], 3))
def test_java_program(name):
    probe = JAVA[name]
    with paired("java", {"Main.java": dedent(probe.code)}, probe.data) as pair:
        assert_alike(pair, plan_of(probe))
