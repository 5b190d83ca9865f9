"""Runs a command in this process, which saves starting Python for each."""

import io
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest import mock

from tests.support import status_of


def run_here(command, *arguments, cwd=".", typed=""):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    with chdir(cwd), redirect_stdout(out), redirect_stderr(err), mock.patch.object(sys, "stdin", io.StringIO(typed)):
        status = status_of(command, *arguments)
    return CompletedProcess(arguments, status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
