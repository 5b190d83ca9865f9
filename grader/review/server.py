"""Serves the review page on this machine alone, until Ctrl-C."""

import logging
import multiprocessing
import secrets
import socket
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from waitress.server import create_server

from grader.errors import UserError
from grader.grading.run_folder import run_folder
from grader.review.app import Desk, create_app
from grader.review.playing import Player
from grader.review.session import Session

_LOCK_FILE = ".playgrade-review"
_SWITCH_SECONDS = 0.001


@contextmanager
def alone_in(out: Path) -> Iterator[None]:
    """SQLite's lock is one that every system has, and that a killed process gives up."""
    with closing(sqlite3.connect(out / _LOCK_FILE, timeout=0)) as lock:
        try:
            lock.execute("pragma journal_mode = off")
            lock.execute("begin exclusive")
        except sqlite3.Error as error:
            raise UserError(
                f"{out} is already open in another `grade-kit review` ({error}). "
                "Use the address that it printed, in as many tabs as you like."
            ) from error
        yield


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot listen on port {port}: {error}. Leave --port out to take a free one.") from error


def serve(session: Session, listener: socket.socket, hide_names: bool, on_ready: Callable[[str], None]) -> None:
    """`on_ready` gets the address. Whatever is waiting to be written is written on the way out."""
    # A fork beside the server's threads could copy a lock that one of them holds.
    multiprocessing.set_start_method("spawn", force=True)
    # While the reports are written in the background, a request must not wait long for each turn.
    sys.setswitchinterval(_SWITCH_SECONDS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    with run_folder(), closing(Player()) as player:
        server = create_server(create_app(Desk(session, player, hide_names), port, token), sockets=[listener])
        try:
            on_ready(f"http://127.0.0.1:{port}/?token={token}")
            server.run()
        finally:
            with session.lock:
                session.close()
