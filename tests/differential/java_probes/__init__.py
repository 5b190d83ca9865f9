"""Each function that the Java host replaces, called in the ways that it allows and forbids."""

from tests.differential.java_probes import chance, console, files, process, threads
from tests.differential.java_probes.support import MEMBERS, fits_the_jdk

__all__ = ["MEMBERS", "PROBES"]

PROBES = {
    name: probe
    for part in (chance, console, files, process, threads)
    for name, probe in part.PROBES.items()
    if fits_the_jdk(name)
}
