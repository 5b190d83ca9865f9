"""Each function that the Python host replaces, called in the ways that it allows and forbids.

A probe in `CALLS` is an expression, whose value or error is printed. Those of a group share one run. Nothing may print
what differs by right, such as the time or an unseeded draw.
"""

from tests.differential.compare import Probe

CALLS = {
    "input": [
        *("input(prompt='?')", "input('a', 'b')", "input(1, end='')", "input", "input.upper()", "int(input)"),
        *("input.__name__", "type(input).__name__", "input == 'U'"),
    ],
    "quitting": [
        *("exit", "quit", "type(help).__name__", "type(copyright).__name__", "type(license).__name__"),
        *("type(credits).__name__", "exit(1, 2)", "quit(status=1)", "sys.exit(1, 2)", "os._exit()", "os._exit('a')"),
        *("os._exit(1.5)", "os._exit(code=1)", "os.abort(1)", "os.kill(os.getpid())", "os.kill(os.getpid(), 0)"),
        *("os.kill(pid=1, signal=0)", "os.getpid(1)", "os.getpid() == os.getpid()", "os.kill(os.getpid(), 'a')"),
    ],
    "streams": [
        *(f"sys.{name}.{part}" for name in ("stdin", "stdout", "stderr") for part in ("name", "mode", "encoding")),
        *(
            f"sys.{name}.{part}()"
            for name in ("stdin", "stdout", "stderr")
            for part in ("isatty", "fileno", "seekable")
        ),
        *("sys.stdout", "sys.stdin", "sys.stdout is sys.stderr", "sys.stdout is sys.__stdout__", "sys.stdout.write(1)"),
        *("sys.stdout.write(b'a')", "sys.stdout.write('é\\n')", "sys.stdout.buffer.write('a')", "sys.stdin.write('a')"),
        *("sys.stdout.read()", "sys.stdout.writelines(['a', 'b\\n'])", "sys.stdin.read(0)"),
        *("sys.stdin.readlines(1, 2)", "sys.stdin.flush()", "sys.stdout.reconfigure(encoding='utf-8')"),
        *("print('\\ud800')", "sys.stderr.write('\\ud800\\n')", "sys.stderr.buffer.write(b'')", "sys.stdout.tell()"),
        *("os.isatty(0)", "os.isatty(1)", "os.isatty(99)", "os.isatty()", "os.isatty('a')", "os.write(1, 'a')"),
        *("os.write(1, b'a\\n')", "os.write(2, bytearray(b'a\\n'))", "os.write(1)", "os.read(0)", "os.read(0, 0)"),
        *(
            "os.read(0, 'a')",
            "os.read(0, -1)",
            "os.read(99, 1)",
            "os.get_terminal_size()",
            "os.get_terminal_size(1, 2)",
        ),
        *("os.get_terminal_size(fd=1)", "shutil.get_terminal_size()", "print(1, file=None, flush=True)"),
    ],
    "files": [
        *("open()", "open(None)", "open(1.5)", "open('absent')", "open('absent', 'z')", "open('absent', 1)", "open"),
        *("open(file='absent', mode='rb', encoding='utf-8')", "open('.')", "open('a/b', 'w')", "open('a', colour=1)"),
        *("open('', 'w')", "open('a\\0')", "open(b'absent')", "open is io.open", "open('a', 'r', mode='r')"),
        *("open('made', 'x').name", "open('made', 'x')", "open(pathlib.Path('made')).read()", "open(__file__).read(6)"),
        *(
            "os.stat()",
            "os.stat('absent')",
            "os.stat(None)",
            "os.stat('made', colour=1)",
            "os.stat(path='made').st_size",
        ),
        *("os.open('absent')", "os.open('absent', os.O_RDONLY)", "os.open('made', 'r')", "os.path.isfile('made/x')"),
        *("sorted(os.listdir())", "os.path.exists('')", "os.stat in os.supports_fd", "os.dup()", "os.dup(99)"),
        *("pathlib.Path(__file__).parent.samefile('.')", "pathlib.Path.home().is_dir()", "open(os.devnull, 'w').name"),
    ],
    "sleep": [
        *("time.sleep(seconds=0)", "time.sleep(secs=0)", "time.sleep()", "time.sleep(0, 1)", "time.sleep('1')"),
        *("time.sleep(None)", "time.sleep(-1)", "time.sleep(float('nan'))", "time.sleep(float('inf'))"),
        *("time.sleep(10**30)", "time.sleep(False)", "time.sleep(0.001)", "time.sleep(decimal.Decimal(0))"),
        *("time.sleep(fractions.Fraction(0))", "time.sleep(1j)", "time.sleep", "time.sleep * 2", "time.sleep.__name__"),
    ],
    "clocks": [
        *(
            f"time.{name}(1)"
            for name in ("time", "time_ns", "monotonic", "perf_counter", "process_time", "thread_time")
        ),
        *(f"type(time.{name}())" for name in ("time", "time_ns", "monotonic_ns", "perf_counter", "process_time_ns")),
        *("time.time - 1", "time.time() <= time.time()", "time.process_time() < 60", "time.time_ns() < time.time_ns()"),
        *(
            "time.localtime(0)",
            "time.localtime('a')",
            "time.localtime(seconds=0)",
            "time.gmtime(0, 1)",
            "time.ctime(0)",
        ),
        *("time.strftime()", "time.strftime(1)", "time.strftime('%Y', None)", "time.strftime(format='%Y')"),
        *("time.strftime('%Y', time.gmtime(0))", "time.strftime('%Y', ())", "time.asctime(None)", "time.asctime(1, 2)"),
        *("time.asctime()[:10] == time.ctime()[:10]", "time.gmtime(None)[:3] == time.localtime()[:3]", "os.times(1)"),
        *("abs(time.clock_gettime(time.CLOCK_REALTIME) - time.time()) < 5", "time.clock_gettime()", "len(os.times())"),
        *("time.clock_gettime('a')", "time.get_clock_info('time').monotonic", "timeit.timeit('1', number=1) < 5"),
    ],
    "dates": [
        *("abs(datetime.datetime.now().timestamp() - time.time()) < 5", "datetime.datetime.now(1)"),
        *("datetime.date.today().year == time.localtime().tm_year", "datetime.datetime.now(zone=None)"),
        *("datetime.datetime.today().date() == datetime.date.today()", "datetime.datetime.now(tz=datetime.UTC).tzinfo"),
        *("datetime.datetime.utcnow().tzinfo", "datetime.datetime.utcnow(None)", "datetime.date.today(1)"),
        *("datetime.datetime(2020, 1, 2)", "datetime.datetime", "type(datetime.datetime.now())", "datetime.now()"),
        *("pickle.loads(pickle.dumps(datetime.datetime(2020, 1, 2)))", "datetime.datetime.now() + 1"),
        *("isinstance(datetime.datetime.min, datetime.datetime)", "datetime.datetime.strptime('2020', '%Y')"),
        *("type('Mine', (datetime.datetime,), {}).now().__class__.__name__", "datetime.datetime.now.year"),
    ],
    "wrong draws": [
        *("random.random(1)", "random.random(a=1)", "random.random * 9", "int(random.random)", "random()"),
        *("random.randint(1)", "random.randint(5, 1)", "random.randint(1.5, 3)", "random.randint('1', '3')"),
        *("random.randrange(0)", "random.randrange(1, 9, 0)", "random.choice([])", "random.choice({1})"),
        *("random.choice(1, 2)", "random.choices([])", "random.sample([1], 2)", "random.sample({1}, 1)"),
        *("random.shuffle('ab')", "random.shuffle((1, 2))", "random.seed([])", "random.seed(1, 2, 3)"),
        *("random.getrandbits(-1)", "random.getrandbits(1.5)", "random.getrandbits()", "random.getrandbits(k=1)"),
        *("random.getrandbits(0)", "random.randbytes(-1)", "random.randbytes(0)", "random.randbytes()"),
        *("random.gauss('a', 1)", "random.gauss(1, 2, 3)", "random.normalvariate(1, 2, 3)", "random.uniform(1)"),
        *("random.Random(1, 2)", "random.Random().nextInt(9)", "random.Random", "random.setstate(1)"),
        *("random.setstate((9,))", "random.getstate(1)", "random.SystemRandom().getstate()", "random.randint.x"),
        *("random.SystemRandom().seed([])", "random.SystemRandom().random(1)", "random.Random.randint(1, 2)"),
        *("os.urandom(-1)", "os.urandom('a')", "os.urandom(size=1)", "len(os.urandom(3))", "secrets.randbelow(0)"),
        *("len(secrets.token_hex(4))", "uuid.uuid4().version", "isinstance(random.SystemRandom(), random.Random)"),
    ],
    "seeded draws": [
        *(f"(random.seed({seed}), random.random())" for seed in ("0", "-7", "1.5", "'a'", "b'a'", "10**30", "True")),
        *("(random.seed('a', 1), random.random())", "(random.seed(a=3), random.randint(a=1, b=6))"),
        *("random.randrange(3, 99, 4)", "random.randrange(10**30)", "random.choice('abcdef')", "random.uniform(1, 2)"),
        *("random.choices('abc', [1, 2, 3], k=4)", "random.sample(range(99), 3)", "random.getrandbits(70)"),
        *("(random.shuffle(cards := list(range(9))), cards)", "random.randbytes(5)", "random.triangular()"),
        *("random.gauss(0, 1)", "random.gauss(0, 1)", "random.normalvariate(0, 1)", "random.expovariate(1)"),
        *("random.betavariate(1, 2)", "random.lognormvariate(0, 1)", "random.Random(5).random()"),
        *("random.Random(x=5).randint(1, 99)", "hash(random.getstate()[1])", "copy.copy(random.Random(2)).random()"),
        *("pickle.loads(pickle.dumps(random.Random(2))).random()", "statistics.NormalDist().samples(1, seed=1)"),
    ],
    "the process": [
        *(
            "__name__",
            "__package__",
            "__doc__",
            "__spec__",
            "type(__builtins__)",
            "os.path.isabs(__file__)",
            "sys.argv",
        ),
        *("sys.path[0] == os.path.dirname(__file__)", "sys.getrecursionlimit()", "sys.setrecursionlimit(0)"),
        *("sys.setrecursionlimit('a')", "sys.setrecursionlimit(10**20)", "sys.setrecursionlimit()"),
        *("(sys.setrecursionlimit(5000), sys.getrecursionlimit())", "getpass.getuser()", "getpass.getpass(1, 2, 3, 4)"),
        *("os.environ['HOME'] == os.getcwd()", "os.environ['TERM']", "'PATH' in os.environ", "os.getlogin(1)"),
        *("os.system()", "os.system(1)", "os.system('')", "os.system('clear', 1)", "platform.system()"),
        *("sys.modules['__main__'].__file__ == __file__", "atexit.register(1)", "atexit.unregister(print)"),
        *("signal.signal(signal.SIGINT, 7)", "signal.signal(signal.SIGINT, signal.SIG_IGN)", "signal.alarm(0)"),
        *("signal.getsignal(signal.SIGINT)", "signal.signal(signal.SIGKILL, print)", "signal.alarm(1.5)"),
        *("(signal.alarm(50), signal.alarm(0))", "select.select([], [], [], 0.001)", "select.select([], [])"),
        *("select.select([], [], [], -1)", "select.select([], [sys.stdout], [], 0)[1] == [sys.stdout]"),
        *("locale.setlocale(locale.LC_ALL, 'C')", "locale.setlocale(locale.LC_ALL, 5)", "locale.setlocale(99, 'C')"),
        *("termios.tcflush(sys.stdin, termios.TCIFLUSH)", "subprocess.Popen()", "subprocess.run([])"),
    ],
    "locks": [
        *("threading.current_thread().name", "threading.current_thread() is threading.main_thread()"),
        *("threading.active_count()", "threading.Thread().name", "threading.Thread(target=print).name"),
        *("threading.Thread().join()", "threading.current_thread().join()", "threading.Thread().is_alive()"),
        *("threading.main_thread().is_alive()", "threading.Lock(1)", "threading.Lock().release()"),
        *("threading.Lock().acquire(False, 1)", "threading.Lock().acquire(timeout=-2)", "threading.Lock().lock()"),
        *(
            "threading.Lock().acquire(timeout='a')",
            "threading.Lock().acquire(timeout=None)",
            "threading.Lock().locked()",
        ),
        *("((lock := threading.Lock()).acquire(), lock.acquire(False), lock.acquire(timeout=0.01))",),
        *("((lock := threading.RLock()).acquire(), lock.acquire() == 1)", "threading.RLock().release()"),
        *("threading.Event().wait(0.01)", "threading.Event().wait(-1)", "threading.Event().wait('a')"),
        *("threading.Condition().wait(0)", "threading.Semaphore(0).acquire(timeout=0.01)", "queue.Queue().get(False)"),
        *(
            "threading.Barrier(2).wait(0.01)",
            "queue.SimpleQueue().get(timeout=0.01)",
            "_thread.start_new_thread(1, ())",
        ),
        *("_thread.start_new_thread(print)", "asyncio.run(asyncio.sleep(0.01, 'a'))", "asyncio.run(1)"),
        *("asyncio.run(asyncio.to_thread(len, 'ab'))", "asyncio.run(asyncio.wait_for(asyncio.sleep(9), 0.01))"),
    ],
}

_WORDS = {"words.txt": b"one\n"}
KEYBOARD = {
    "two lines": Probe("print(input('?')); print(input()); input()", ("a", "b")),
    "odd prompts": Probe("print([input(None), input(5), input('a\\nb'), input('é')])", ("", " a ", "\t", "één")),
    "the end of input": Probe("input('a')\ntry: input('b')\nexcept EOFError: print('c')", ("x",), end_input=True),
    "reading past the end": Probe("import sys; print([sys.stdin.readline() for _ in 'abc'])", ("x",), end_input=True),
    "read": Probe("import sys; print(sys.stdin.read().split())", ("1 2", "3"), end_input=True),
    "readlines": Probe("import sys; print(sys.stdin.readlines())", ("1", "2"), end_input=True),
    "a loop over stdin": Probe("import sys\nfor line in sys.stdin: print(line)", ("1", "2")),
    "one letter": Probe("import sys; print([sys.stdin.read(1), sys.stdin.read(2), sys.stdin.readline()])", ("ab", "c")),
    "bytes": Probe("import sys; keys = sys.stdin.buffer; print(keys.read(1), keys.readline())", ("éa",)),
    "os.read": Probe("import os; print(os.read(0, 1), os.read(0, 9), os.read(0, 9))", ("ab", "c")),
    "open(0)": Probe("print(open(0).read())", ("a",), end_input=True),
    "open(0) in bytes": Probe("print(open(0, 'rb').readline())", ("a",)),
    "the tty": Probe("with open('/dev/tty') as keys: print(keys.readline())\nprint(input())", ("a", "b")),
    "fdopen": Probe("import os, sys; sys.stdin = os.fdopen(0); print(input('?'))", ("a",)),
    "fileinput": Probe("import fileinput; print(fileinput.input().readline())", ("a",)),
    "getpass": Probe("import getpass, io; print(getpass.getpass(stream=io.StringIO()))", ("a",)),
    "cmd": Probe("import cmd\ncmd.Cmd(None).cmdloop()", ("x",)),
    "select": Probe("import select, sys; print(len(select.select([sys.stdin], [], [])[0]), input())", ("a",)),
    "stdin closed": "import sys; sys.stdin.close(); input()",
    "stdin replaced": "import io, sys; sys.stdin = io.StringIO('a\\n'); print(input('?')); input()",
    "stdin gone": "import sys; sys.stdin = None; input()",
    "input shadowed": Probe("input = input('?'); input('?')", ("a",)),
    "exit swallowed": "try: exit()\nexcept: print('a')\ninput()",
    "quit swallowed": "try: quit()\nexcept: print('a')\ninput()",
    "sys.exit swallowed": Probe("import sys\ntry: sys.exit()\nexcept: print(input())", ("a",)),
    "arguments": Probe("import sys; print(sys.argv)", args=("1", "", "é b")),
    "argparse": Probe("import argparse; p = argparse.ArgumentParser(); p.add_argument('n'); p.parse_args()"),
}
SCREEN = {
    "carriage return": "print('thinking...', end='\\r'); print('Step 1: R [1,0]')",
    "a shorter line over a longer": "print('abcdef\\rxy')",
    "a counter": "for n in range(12): print(f'\\r{n}%', end='', flush=True)\nprint()",
    "backspaces": "print('abc\\b\\bX'); print('\\b\\ba'); print('ab\\b \\b')",
    "erasing a line": "print('abcdef\\r\\033[Kxy'); print('abc\\033[2K\\rd'); print('abc\\033[2Kd')",
    "moving left": "print('abcdef\\033[3DX\\033[DY'); print('abc\\033[1GX')",
    "line ends": "print('a\\r\\nb\\r\\r\\nc\\r')",
    "colour over a line": "print('\\033[31mabc\\033[0m\\r\\033[1mX\\033[0m\\a')",
    "a prompt is not overwritten": Probe("input('abc\\rQ'); print('\\rx')", ("a",)),
    "both streams": "import sys; print('a'); print('b', file=sys.stderr); print('c')",
    "stderr closed": "import sys; sys.stderr.close(); print('a')",
    "stdout closed": "import sys; print('a'); sys.stdout.close(); print('b')",
    "stdout wrapped anew": "import io, sys; print('a'); sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print('b')",
    "stdout detached": "import io, sys; print('a'); sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print('b')",
    "a codec's writer": "import codecs, sys; sys.stdout = codecs.getwriter('utf-8')(sys.stdout.buffer); print('é')",
    "stdout opened anew": "import os, sys; print('a'); sys.stdout = os.fdopen(1, 'w', 1); print('b')",
    "a device closed": "with open('/dev/stdout', 'w') as screen: print('a', file=screen)\nprint('b')",
    "stdout gone": "import sys; print('a'); sys.stdout = None; print('b')",
    "stdout redirected": """
        import contextlib, io
        with contextlib.redirect_stdout(io.StringIO()) as kept: print('a')
        print(kept.getvalue() * 2)
        """,
    "a tee with no flush": Probe(
        """
        import sys
        class Tee:
            def write(self, text): sys.__stdout__.write(text.upper())
        sys.stdout = Tee(); print('a'); print(input('b\\n')); sys.stdout = sys.__stdout__
        """,
        ("c",),
    ),
    "half an emoji": "print('\\ud83d')",
    "ASCII only": "import sys; sys.stdout.reconfigure(encoding='ascii'); print('é')",
    "logging": "import logging; logging.warning('a'); logging.basicConfig(level=0); logging.info('b')",
    "a poem": "import this",
}
ENDINGS = {
    "a crash": "print('a'); int('x')",
    "a crash of its own kind": "class Oops(Exception): pass\nraise Oops('a', 1)",
    "a crash in a handler": "try: 1 / 0\nexcept ZeroDivisionError: undefined",
    "a message": "import sys; print('a'); sys.exit('b')",
    "a list for a message": "raise SystemExit([1])",
    "a message with stdout replaced": "import io, sys; sys.stdout = io.StringIO(); sys.exit('a')",
    "exit with a status": "print('a'); exit(code=3)",
    "_exit skips finally": "import os\ntry: print('a'); os._exit(0)\nfinally: print('b')",
    "finally after exit": "try: exit()\nfinally: print('b')",
    "exit hooks": "import atexit; atexit.register(print, 1); atexit.register(print, 2); atexit.register(print, 3)",
    "an exit hook withdrawn": "import atexit; atexit.register(print, 1); atexit.unregister(print)",
    "an exit hook that reads": Probe("import atexit; atexit.register(input, 'Enter')", ("",)),
    "a finaliser": "class Game:\n    def __del__(self): print('bye')\ngame = Game(); print('a')",
    "a generator left open": "def g():\n    try: yield\n    finally: print('bye')\nkept = g(); next(kept)",
    "a signal to itself": "import os, signal; print('a'); os.kill(os.getpid(), signal.SIGTERM); print('b')",
    "a signal handled": "import os, signal; signal.signal(15, lambda *_: print('a')); os.kill(os.getpid(), 15); "
    "print('b')",
    "Ctrl-C to itself": "import signal\ntry: signal.raise_signal(2)\nexcept KeyboardInterrupt: print('a')",
    "recursion within the limit": "def down(n): return down(n - 1) if n else print('a')\ndown(990)",
    "recursion past the limit": "def down(n): return down(n - 1) if n else 0\ndown(1100)",
    "recursion with a raised limit": "import sys; sys.setrecursionlimit(10**5)\ndef f(n): return n and 1 + f(n - 1)\n"
    "print(f(50_000))",
    "docstrings": "'''a'''\ndef f():\n    '''b'''\n    f()\nclass C:\n    '''c'''\n"
    "print(__doc__, f.__doc__, C.__doc__)",
    "its own names": "class C: pass\nprint([name for name in globals() if name[0] != '_'], C.__qualname__, C)",
    "pickling its own class": "import pickle\nclass C: pass\nprint(type(pickle.loads(pickle.dumps(C()))))",
    "doctest": "'''\n>>> 1 + 1\n2\n'''\nimport doctest; print(doctest.testmod())",
    "its own source": "import inspect\ndef f(): pass\nprint(inspect.getsource(f))",
}
TIME = {
    "a long timer": "import threading; t = threading.Timer(600, print, 'x'); t.daemon = True; t.start(); print('a')",
    "a timer cancelled": Probe(
        "import threading; t = threading.Timer(60, print, 'x'); t.start(); input(); t.cancel(); print('a')", ("",)
    ),
    "timers in order": "import threading\nfor n in (4, 0, 2): threading.Timer(n / 10, print, [n]).start()",
    "a chain of timers": "import threading\ndef go(n): print(n); "
    "n < 5 and threading.Timer(0.01, go, [n + 1]).start()\ngo(0)",
    "an event that is about to be set": """
        import threading, time
        event = threading.Event(); threading.Timer(0.02, event.set).start(); start = time.time()
        print(event.wait(30), time.time() - start < 20)
        """,
    "a join that times out": """
        import threading, time
        thread = threading.Thread(target=time.sleep, args=[600], daemon=True); thread.start(); thread.join(0.01)
        print(thread.is_alive())
        """,
    "a join": "import threading; t = threading.Thread(target=print); t.start(); t.join(); "
    "print(t.is_alive()); t.start()",
    "a thread outlives main": """
        import threading
        threading.Thread(target=lambda: (threading.main_thread().join(), print('b'))).start(); print('a')
        """,
    "a thread exits": "import sys, threading; t = threading.Thread(target=sys.exit); t.start(); t.join(); print('a')",
    "a spin for a flag": """
        import threading
        done = []; threading.Timer(0.05, done.append, [1]).start()
        while not done: pass
        print('a')
        """,
    "a spin on the clock for a thread": """
        import threading, time
        threading.Timer(0.01, print, 'a').start(); end = time.time() + 0.3
        while time.time() < end: pass
        print('b')
        """,
    "a queue": """
        import queue, threading
        jobs = queue.Queue(1)
        def work():
            while True: print(jobs.get()); jobs.task_done()
        threading.Thread(target=work, daemon=True).start()
        for n in range(4): jobs.put(n)
        jobs.join()
        """,
    "a pool": """
        from concurrent.futures import ThreadPoolExecutor
        pool = ThreadPoolExecutor(2); print(list(pool.map(abs, range(-3, 0)))); pool.submit(print, 'late')
        """,
    "input with a timeout": Probe(
        """
        import threading
        said = []; reader = threading.Thread(target=lambda: said.append(input()), daemon=True)
        reader.start(); reader.join(30); print(said)
        """,
        ("a",),
    ),
    "low-level threads": """
        import _thread
        lock = _thread.allocate_lock(); lock.acquire()
        _thread.start_new_thread(lambda: (print('a'), lock.release()), ()); lock.acquire(); print('b')
        """,
    "sched": "import sched; s = sched.scheduler(); s.enter(0.02, 1, print, 'b'); s.enter(0.01, 1, print, 'a'); s.run()",
    "an alarm": "import signal, time; signal.signal(14, lambda *_: 1 / 0); signal.setitimer(0, 0.02); time.sleep(30)",
    "an alarm cancelled": Probe("import signal; signal.alarm(30); input(); signal.alarm(0); print('a')", ("",)),
    "an alarm left set": "import signal; print(signal.alarm(30))",
    "tasks": """
        import asyncio
        async def say(n): await asyncio.sleep(n / 20); print(n)
        async def main(): await asyncio.gather(say(2), say(0), say(1))
        asyncio.run(main())
        """,
    "an older way to a loop": "import asyncio; print(asyncio.get_event_loop().run_until_complete(asyncio.sleep(0, 1)))",
    "input in a task": Probe("import asyncio; print(asyncio.run(asyncio.to_thread(input))); input()", ("a",)),
    "sleeping is no work": "import time; t = time.process_time(); time.sleep(0.2); "
    "print(time.process_time() - t < 0.15)",
}
# These run with their seeds steered too, since nothing that they print depends on the draws.
SAME_DRAWS = {
    "a saved state": "import random; s = random.getstate(); a = random.random(); random.setstate(s)\n"
    "print(a == random.random() != random.random())",
    "a copied generator": "import copy, random; a = random.Random(); b = copy.deepcopy(a); "
    "print(a.random() == b.random())",
    "one second, two generators": "import random, time\n"
    "print(any(random.Random(int(time.time())).random() == random.Random(int(time.time())).random() for _ in 'ab'))",
    "two nanoseconds": "import random, time; print(len({random.Random(time.time_ns()).random() for _ in range(9)}))",
    "a pause between seeds": """
        import random, time
        def draw(): time.sleep(0.002); return random.Random(int(time.time() * 1000)).random()
        print(draw() == draw())
        """,
    "a drawn seed": "import random; seed = random.random(); print(len({random.Random(seed).random() for _ in 'abc'}))",
}
# Each prints something, then changes it. The second game must print the same.
STATE = {
    "a constant": "import math; print(math.pi); math.pi = 3",
    "a new name": "import math; print(hasattr(math, 'score')); math.score = 1",
    "a deleted name": "import string; print(string.digits); del string.digits",
    "a built-in": "import builtins; print(hasattr(builtins, 'x')); builtins.x = builtins.print = 0",
    "a replaced function": "import random; print(random.randint(1, 1)); random.randint = None",
    "a class": "import fractions; print(fractions.Fraction(1, 2)); fractions.Fraction.__str__ = lambda _: 'x'",
    "the environment": "import os; print(os.environ.get('SCORE')); os.environ['SCORE'] = '1'",
    "the folder": "import os; print(os.listdir()); os.mkdir('in'); os.chdir('in')",
    "the path": "import sys; print('x' in sys.path); sys.path.append('x')",
    "a name in sys": "import sys; print(hasattr(sys, 'ps9')); sys.ps9 = 1",
    "a module hidden": "import sys, json; print(json.dumps(1)); sys.modules['json'] = None",
    "a submodule": "import xml; xml.x = 1; import xml.dom; print(xml.dom.XML_NAMESPACE)",
    "the precision": "import decimal; print(decimal.Decimal(1) / 3); decimal.getcontext().prec = 2",
    "the first weekday": "import calendar; print(calendar.weekheader(2)); calendar.setfirstweekday(6)",
    "a dialect": "import csv; print(sorted(csv.list_dialects())); csv.register_dialect('mine')",
    "a field's size": "import csv; print(csv.field_size_limit(5))",
    "a logger": "import logging, sys; log = logging.getLogger('g'); log.addHandler(logging.StreamHandler(sys.stdout))\n"
    "log.info('a'); log.error('b'); log.setLevel(1)",
    "the warnings": "import warnings; warnings.warn('a'); print('b'); warnings.simplefilter('error')",
    "the time zone": "import os, time; print(time.localtime(0).tm_hour); os.environ['TZ'] = 'EST5'; time.tzset()",
    "a handler": "import signal; print(signal.signal(signal.SIGTERM, signal.SIG_IGN))",
    "the collector": "import gc; print(gc.isenabled(), gc.get_threshold()); gc.disable(); gc.set_threshold(5)",
    "the widest integer": "import sys; print(sys.get_int_max_str_digits()); sys.set_int_max_str_digits(0)",
    "the mask": "import os; print(os.umask(0o77) != 0o77)",
    "a context variable": "import contextvars; print(len(contextvars.copy_context())); "
    "contextvars.ContextVar('a').set(1)",
    "a tracer": "import sys; print(sys.gettrace()); sys.settrace(lambda *_: None)",
    "a file": "import os; print(os.path.exists('save')); open('save', 'w').close()",
    "subclasses": "import numbers\nclass Mine(numbers.Number): pass\nprint(len(numbers.Number.__subclasses__()))",
    "an odd equality": "import math\nclass Odd:\n    def __eq__(a, b): 1 / 0\nprint(math.e); math.e = Odd()",
}
FILES = {
    "a data file": Probe("print(open('words.txt').read())", data=_WORDS),
    "appending": Probe("open('words.txt', 'a').write('two'); print(open('words.txt').read())", data=_WORDS),
    "a file that is not there": Probe("open('word.txt')", data=_WORDS),
    "a helper run with exec": Probe("exec(open('helper.py').read())", data={"helper.py": b"print('a')"}),
    "a helper imported": Probe("import helper; helper.n += 1; print(helper.n)", data={"helper.py": b"n = 0"}),
    "a helper run with runpy": Probe("import runpy; runpy.run_path('helper.py')", data={"helper.py": b"print('a')"}),
    "a folder added to the path": Probe(
        "import sys; sys.path.append('lib'); import helper; helper.n += 1; print(helper.n)",
        data={"lib/helper.py": b"n = 0"},
    ),
    "a helper reloaded": Probe("import helper, importlib; importlib.reload(helper)", data={"helper.py": b"print('a')"}),
    "a helper named like a module": Probe("import resource; resource.mine()", data={"resource.py": b"mine = print"}),
    "a helper named like Python's own": Probe("import io; io.mine()", data={"io.py": b"mine = print"}),
    "importing itself": "print(__name__)\nif __name__ == '__main__': import main",
    "a shelf": "import shelve\nwith shelve.open('s') as s: s['n'] = s.get('n', 0) + 1; print(s['n'])",
    "a temporary file": "import tempfile\nwith tempfile.TemporaryFile() as f: print(f.write(b'ab'))",
}


def _calling(calls):
    modules = (
        "_thread asyncio atexit copy datetime decimal fractions getpass io locale os pathlib pickle platform queue"
    )
    modules += " random secrets select shutil signal statistics subprocess sys termios threading time timeit uuid"
    used = ", ".join(["sys", *(name for name in modules.split() if any(f"{name}." in call for call in calls))])
    report = "except Exception as error: print(type(error).__name__, error)"
    return f"import {used}\n" + "".join(f"print({call!r})\ntry: print(repr({call}))\n{report}\n" for call in calls)


PROBES = {
    **{name: _calling(calls) for name, calls in CALLS.items()},
    **{
        name: probe
        for group in (KEYBOARD, SCREEN, ENDINGS, TIME, SAME_DRAWS, STATE, FILES)
        for name, probe in group.items()
    },
}
