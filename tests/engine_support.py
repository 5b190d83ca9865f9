"""Programs that hold many small cases, so that one host serves a whole file of tests."""

from dataclasses import replace
from textwrap import dedent, indent

from grader.grading.options import Options
from grader.grading.single import open_program
from grader.plan import Plan
from grader.spec.model import Limits
from tests.support import exercise, submission_of

LANGUAGES = ("java", "python")
_JAVA = """\
import java.io.*;
import java.net.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
public class Main {{
    static String line() {{ return new Scanner(System.in).nextLine(); }}
    static void say(Object value) {{ System.out.println(value); }}
    public static void main(String[] args) throws Throwable {{
        switch (line()) {{
{calls}
        }}
    }}
{methods}
{members}
}}
"""


def menu(language, cases, members=""):
    """A program that runs the case which its first line of input names."""
    if language == "java":
        calls = "\n".join(f'case "{name}": case{index}(); break;' for index, name in enumerate(cases))
        methods = (f"static void case{i}() throws Throwable {{ {code} }}" for i, code in enumerate(cases.values()))
        return _JAVA.format(calls=calls, methods="\n".join(methods), members=members)
    branches = (f"if case == {name!r}:\n{indent(dedent(code), '    ')}\n" for name, code in cases.items())
    return f"import os, random, sys, threading, time\n{dedent(members)}\ncase = input()\n{''.join(branches)}"


def opened(source, language, *, data=None, supplied=None, watch=(), limits=None, **options):
    """A context manager for a Program, under the default limits but for those in `limits`."""
    known = exercise("treasure-hunt")
    spec = replace(known.spec, watch=watch, data=supplied or {}, limits=Limits(**limits or {}))
    submission = replace(submission_of(source, language), data=data or {})
    return open_program(submission, replace(known, spec=spec), Options(**options))


def play(program, *inputs, **plan):
    return program.play(Plan(tuple(map(str, inputs)), **plan))


def by_language(cases):
    return [(language, name) for language in LANGUAGES for name in cases[language]]
