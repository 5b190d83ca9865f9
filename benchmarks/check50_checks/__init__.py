"""check50 at its quickest: one check, so one process, and each game's input in one send with no wait for a prompt."""

import os

import check50


@check50.check(timeout=300)
def plays():
    """compiles and plays"""
    check50.run(os.environ["COMPILE"]).exit(0, timeout=120)
    for _ in range(int(os.environ["GAMES"])):
        game = check50.run(os.environ["PLAY"])
        game.process.delaybeforesend = None
        game.stdin("\n".join(os.environ["MOVES"]), prompt=False).stdin(check50.EOF, prompt=False).stdout(timeout=60)
