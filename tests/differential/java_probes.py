"""Each function that the Java host replaces, called in the ways that it allows and forbids."""

from tests.differential.compare import Probe

MEMBERS = ""
PROBES = {
    "a crash": 'say("a"); Integer.parseInt("x");',
    "two lines": Probe("say(line()); say(line()); line();", ("a", "b")),
}
