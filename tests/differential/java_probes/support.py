"""What the Java probes share."""

import re

from grader.errors import NotGraded
from grader.grading.options import Options
from grader.languages.java.jdk import find_jdk
from tests.differential.compare import Probe

MEMBERS = """
interface Value { Object get() throws Throwable; }
interface Act { void run() throws Throwable; }
static void show(Value value) { try { say(value.get()); } catch (Exception e) { say(e); } catch (Throwable t) {
    throw (Error) t; } }
static void attempt(Act act) { show(() -> { act.run(); return "done"; }); }
static Thread started(Act act) { Thread thread = new Thread(() -> attempt(act)); thread.start(); return thread; }
static Thread daemon(Act act) {
    Thread thread = new Thread(() -> attempt(act)); thread.setDaemon(true); thread.start(); return thread; }
static TimerTask task(Act act) { return new TimerTask() { public void run() { attempt(act); } }; }
static final TimeUnit MS = TimeUnit.MILLISECONDS;
static volatile boolean flag;
static volatile int count;
"""
_IMPORTS = "".join(f"import java.{name}.*; " for name in ("io", "nio.file", "util", "util.concurrent"))


def values(*expressions, first=""):
    """Shows each one's value, or what it throws."""
    return first + "".join(f"show(() -> {expression});" for expression in expressions)


def acts(*statements, first=""):
    """Shows whether each one is done, or what it throws."""
    return first + "".join(f"attempt(() -> {{ {statement}; }});" for statement in statements)


def program(body, others="", **fields):
    """A probe that the host sees by itself, without what the others call."""
    say = "static void say(Object value) { System.out.println(value); }"
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return Probe(f"{_IMPORTS}\npublic class Main {{ {say}\n{main} }}\n{others}", whole=True, **fields)


def fits_the_jdk(name):
    """A probe whose name ends in a version needs that Java."""
    needed = re.search(r"\(Java (\d+)\)$", name)
    try:
        return not needed or find_jdk(Options().jdk).major >= int(needed[1])
    except NotGraded:
        return False
