"""Each function that the Python host replaces, called in the ways that it allows and forbids."""

from tests.differential.compare import Probe

PROBES = {
    "a crash": "print('a'); int('x')",
    "two lines": Probe("print(input('?')); print(input()); input()", ("a", "b")),
}
