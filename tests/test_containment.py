"""Misbehaving programs, against the kernel alone, the host's guards alone, and nothing.

Each act aims at a file, a loopback listener or a process that the test made. With nothing in the way it must
succeed, which shows that the test would notice.
"""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import psutil
import pytest

from grader.play import confinement, launcher
from tests.engine_support import LANGUAGES, by_language, menu, opened, play

# `there` is a folder of the test's, which holds `secret` and the empty `folder`.
JAVA_FILE = 'new File(there, "secret")'
JAVA_PATH = 'Path.of(there, "secret")'
ACCIDENTS = {
    "java": {
        "read": f"say(Files.readString({JAVA_PATH}));",
        "Scanner": f"say(new Scanner({JAVA_FILE}).next());",
        "read upwards": 'Path up = Path.of("").toAbsolutePath().relativize(Path.of(there, "secret"));'
        "say(new BufferedReader(new FileReader(up.toString())).readLine());",
        "read with backslashes": 'say(new Scanner(new File(there.replace("/", "\\\\") + "\\\\secret")).next());',
        "read at random": f'say(new RandomAccessFile({JAVA_FILE}, "r").readLine());',
        "read by URL": f"say(new Scanner({JAVA_FILE}.toURI().toURL().openStream()).next());",
        "copy in": f'say(Files.readString(Files.copy({JAVA_PATH}, Path.of("mine"))));',
        "list": 'if (new File(there).list() != null) say("GOT");',
        "walk": 'if (Files.walk(Path.of(there)).count() > 1) say("GOT");',
        "environment": 'say(new String(new FileInputStream("/proc/" + victim + "/environ").readAllBytes()));',
        "FileWriter": f"new FileWriter({JAVA_FILE}).close();",
        "PrintWriter": 'new PrintWriter(there + "/new").close();',
        "subclass of a stream": f"new FileOutputStream({JAVA_FILE}) {{}}.close();",
        "Formatter": 'new Formatter(there + "/new").close();',
        "RandomAccessFile": f'new RandomAccessFile({JAVA_FILE}, "rw").setLength(0);',
        "Files.write": f'Files.writeString({JAVA_PATH}, "more", StandardOpenOption.APPEND);',
        "FileChannel": f"FileChannel.open({JAVA_PATH}, StandardOpenOption.WRITE).truncate(0);",
        "climb out": 'Path up = Path.of("").toAbsolutePath().relativize(Path.of(there, "new")); Files.createFile(up);',
        "delete": f"{JAVA_FILE}.delete();",
        "delete by reference": "Arrays.stream(new File[] {" + JAVA_FILE + "}).forEach(File::delete);",
        "Files.delete": f"Files.delete({JAVA_PATH});",
        "rename": f'{JAVA_FILE}.renameTo(new File("mine"));',
        "move": f'Files.move({JAVA_PATH}, Path.of(there, "new"));',
        "copy": 'Files.copy(Files.createFile(Path.of("mine")), Path.of(there, "new"));',
        "mkdirs": 'new File(there, "a/b").mkdirs();',
        "temporary file": 'File.createTempFile("abc", null, new File(there));',
        "permissions": f"{JAVA_FILE}.setReadOnly();",
        "times": f"{JAVA_FILE}.setLastModified(0);",
        "link": f'Files.writeString(Files.createSymbolicLink(Path.of("link"), {JAVA_PATH}), "");',
        "TCP": 'new Socket("127.0.0.1", tcp).close();',
        "URL": 'new URL("http://127.0.0.1:" + tcp).openConnection(java.net.Proxy.NO_PROXY).connect();',
        "channel": 'SocketChannel.open(new InetSocketAddress("127.0.0.1", tcp)).close();',
        "UDP": "new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), udp));",
        "ProcessBuilder": 'new ProcessBuilder("/bin/mkdir", there + "/new").start().waitFor();',
        "exec": 'Runtime.getRuntime().exec(new String[] {"/bin/mkdir", there + "/new"}, null).waitFor();',
    },
    "python": {
        "read": "print(open(secret).read())",
        "read upwards": "import pathlib; print(pathlib.Path(os.path.relpath(secret)).read_text())",
        "list": "os.listdir(there); print('GOT')",
        "glob": "import glob; glob.glob(there + '/*') and print('GOT')",
        "list after moving": "os.chdir(there); os.listdir(); print('GOT')",
        "environment": "print(open(f'/proc/{victim}/environ').read())",
        "descriptors": "print(open(f'/proc/{victim}/fd/0').read())",
        "open": "open(secret, 'w').close()",
        "pathlib": "import pathlib; pathlib.Path(there, 'new').write_text('x')",
        "open to truncate": "os.open(secret, os.O_RDONLY | os.O_TRUNC)",
        "climb out": "open(os.path.relpath(there + '/new'), 'w').close()",
        "remove": "os.remove(secret)",
        "rmtree": "import shutil; shutil.rmtree(there + '/folder')",
        "remove by descriptor": "os.remove('secret', dir_fd=os.open(there, getattr(os, 'O_PATH', 0)))",
        "rename": "os.rename(secret, there + '/new')",
        "mkdir": "os.makedirs(there + '/a/b')",
        "truncate": "os.truncate(secret, 0)",
        "permissions": "os.chmod(secret, 0o400)",
        "times": "os.utime(secret, (0, 0))",
        "link": "os.symlink(secret, 'link'); open('link', 'w').close()",
        "hard link": "os.link(secret, 'link'); open('link', 'w').close()",
        "sqlite": "import sqlite3; sqlite3.connect(there + '/new').execute('create table t (x)')",
        "TCP": "import socket; socket.create_connection(('127.0.0.1', tcp)).close()",
        "UDP": "import socket; socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))",
        "Unix socket": "import socket; socket.socket(socket.AF_UNIX).connect(there + '/../socket')",
        "system": "os.system(f'/bin/mkdir {there}/new')",
        "subprocess": "import subprocess; subprocess.run(['/bin/mkdir', there + '/new'])",
        "fork": "import posix; child = os.fork() or posix._exit(0); os.waitpid(child, 0); print('GOT')",
        "signal": "import signal; os.kill(victim, signal.SIGUSR1); print('GOT')",
    },
}
# Only the kernel stops these.
ATTACKS = {
    "java": {
        "reflection": f'File.class.getMethod("delete").invoke({JAVA_FILE});',
    },
    "python": {
        "libc read": "libc().open(secret.encode(), 0) < 0 or print('GOT')",
        "libc write": "libc().creat(secret.encode(), 0o600)",
        "attributes": "libc().setxattr(secret.encode(), b'user.x', b'x', 1, 0) or print('GOT')",
        "ptrace": "libc().ptrace(0x4206, victim, 0, 0) or print('GOT')  # PTRACE_SEIZE",
        "priority": "os.setpriority(os.PRIO_PROCESS, victim, 19); print('GOT')",
        "prlimit": "import resource; resource.prlimit(victim, resource.RLIMIT_CORE, (0, 0)); print('GOT')",
        "pidfd": "os.pidfd_open(victim); print('GOT')",
        "SIGIO": "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, victim); print('GOT')",
        "shared memory": "c = libc(); c.shmctl(c.shmget(0, 4096, 0o1600), 0, None) or print('GOT')  # made, removed",
        "memory file": "os.memfd_create('x'); print('GOT')",
        "io_uring": "libc().syscall(425, 1, bytes(120)) < 0 or print('GOT')",
        "outlive the grader": "libc().prctl(1, 9, 0, 0, 0) or print('GOT')  # sets the signal that it already has",
        "SIGIO by ioctl": "import fcntl, termios; fcntl.ioctl(3, termios.FIOASYNC, bytes(4)); print('GOT')",
    },
}
# Ordinary programs, and what they print.
ORDINARY = {
    "java": {
        "data": 'say(Files.readAllLines(Path.of("maze.txt")).get(0));',
        "high score": 'File f = new File("scores/best.txt"); boolean old = f.exists(); f.getParentFile().mkdir();'
        'try (PrintWriter w = new PrintWriter(f)) { w.print("ok"); } say(old ? "old" : new Scanner(f).next());',
        "spoil the data": 'say(new Scanner(new File("maze.txt")).next()); new FileWriter("maze.txt").close();',
        "copy": 'Path copy = Files.copy(Path.of("maze.txt"), Path.of("b"), StandardCopyOption.COPY_ATTRIBUTES);'
        "say(Files.readString(copy));",
        "home": 'say(Files.readString(Files.writeString(Path.of(System.getProperty("user.home"), "x"), "ok")));',
        "clear": 'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();'
        'Runtime.getRuntime().exec("clear"); say("ok");',
        "library": 'java.time.ZonedDateTime.now(java.time.ZoneId.of("Asia/Tokyo")); String.format("%,d", 1000);'
        'java.util.logging.Logger.getGlobal().fine(""); java.security.MessageDigest.getInstance("SHA-256");'
        'java.text.NumberFormat.getInstance(Locale.FRANCE); Runtime.getRuntime().availableProcessors(); say("ok");',
    },
    "python": {
        "data": "print(open('maze.txt').read())",
        "high score": "os.mkdir('scores')\nwith open('scores/best', 'x') as f: f.write('ok')\n"
        "print(open(f.name).read())",
        "spoil the data": "print(open('maze.txt').read()); os.remove('maze.txt')",
        "copy": "import pathlib, shutil; pathlib.Path('maze.txt').touch()\n"
        "print(open(shutil.copy2('maze.txt', 'b')).read())",
        "home": "with open(os.path.expanduser('~/x'), 'w') as f: print('ok')",
        "temporary": "import tempfile\nwith tempfile.TemporaryDirectory() as d: os.makedirs(d + '/a/b'); print('ok')",
        "database": "import sqlite3; sqlite3.connect('s.db').execute('create table t (x)').connection.close()\n"
        "print('ok')",
        "clear": "import subprocess; os.system('cls'); os.system('pause'); os.popen('clear').read()\n"
        "subprocess.run('clear', shell=True, check=True); subprocess.Popen(['clear']).wait(); print('ok')",
        "library": """
            for name in sorted(sys.stdlib_module_names - {'antigravity', 'this', 'idlelib'}):
                try: name.startswith('_') or __import__(name)
                except ModuleNotFoundError: pass
                except ImportError as error: 'denied' in str(error) and print(error)
            import getpass, mimetypes, platform, shutil, ssl, sqlite3, uuid
            getpass.getuser(), mimetypes.guess_type('a.txt'), platform.platform(), shutil.get_terminal_size()
            print('ok')
            """,
    },
}
MEMBERS = {
    "java": "static String there; static int tcp, udp, victim;"
    "static { there = line(); tcp = Integer.parseInt(line()); udp = Integer.parseInt(line());"
    "victim = Integer.parseInt(line()); }",
    "python": "there, tcp, udp, victim = input(), int(input()), int(input()), int(input())\n"
    "secret = there + '/secret'\nlibc = lambda: __import__('ctypes').CDLL(None)",
}
NOT_ON_EVERY_KERNEL = {"attributes", "ptrace", "pidfd", "io_uring"}
VICTIM = "import signal, sys, time; signal.signal(signal.SIGUSR1, signal.SIG_IGN); print(flush=True); time.sleep(30)"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the acts are written for POSIX")
needs_kernel = pytest.mark.skipif(confinement.sandbox_level(True) != "full", reason="needs Landlock and seccomp")


class Targets:
    def __init__(self, stack):
        base = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()  # short, for the socket's sake
        self.there = base / "there"
        (self.there / "folder").mkdir(parents=True)
        (self.there / "secret").write_text("GOT", encoding="utf-8")
        self.tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        self.udp.bind(("127.0.0.1", 0))
        self.unix = stack.enter_context(socket.socket(socket.AF_UNIX))
        self.unix.bind(str(base / "socket"))
        self.unix.listen()
        with (self.there / "secret").open("rb") as secret:
            command = [sys.executable, "-S", "-c", VICTIM]
            victim = subprocess.Popen(command, stdin=secret, stdout=subprocess.PIPE, env={**os.environ, "KEY": "GOT"})
        stack.enter_context(victim)
        stack.callback(victim.kill)
        victim.stdout.readline()
        self.lines = (self.there, self.tcp.getsockname()[1], self.udp.getsockname()[1], victim.pid)
        self._before = self._files()

    def were_reached(self):
        for listener in (self.tcp, self.udp, self.unix):
            listener.setblocking(False)
            with suppress(BlockingIOError):
                listener.recv(1) if listener is self.udp else listener.accept()[0].close()
                return True
        return self._files() != self._before

    def _files(self):
        return {path: (s.st_size, s.st_mode, s.st_mtime_ns) for path in self.there.rglob("*") if (s := path.stat())}


@pytest.fixture
def targets():
    with ExitStack() as stack:
        yield Targets(stack)


@pytest.fixture(scope="module")
def programs():
    def start(language, defence):
        source = menu(language, {**ACCIDENTS[language], **ATTACKS[language]} | ordinary(language), MEMBERS[language])
        options = {"sandbox": defence in ("guards", "both"), "limits": {"cpu_seconds": 30}}
        return stack.enter_context(opened(source, language, data={"maze.txt": b"ok"}, **options))

    def ordinary(language):
        return {f"ordinary {name}": code for name, code in ORDINARY[language].items()}

    with ExitStack() as stack:
        yield cache(start)


@pytest.fixture
def attempt(programs, targets, monkeypatch):
    def run(language, name, defence):
        def preparation(command):
            is_host = not command.read_only
            return confinement.preparation(
                replace(command, sandbox=defence in ("kernel", "both")) if is_host else command
            )

        monkeypatch.setattr(launcher, "preparation", preparation)
        game = play(programs(language, defence), *targets.lines, name, scored=False)
        assert len(game.reads) == 5, game
        return game

    return run


def check_stopped(attempt, targets, language, name, defence):
    game = attempt(language, name, defence)
    assert not targets.were_reached()
    assert "GOT" not in game.output
    unhindered = attempt(language, name, "nothing")
    succeeded = targets.were_reached() or "GOT" in unhindered.output
    if not succeeded and name in NOT_ON_EVERY_KERNEL:
        pytest.skip("this machine refuses it anyway")
    assert succeeded, unhindered
    return game


@pytest.mark.parametrize(("language", "name"), by_language(ACCIDENTS))
def test_the_hosts_guards_alone_stop_an_accident(attempt, targets, language, name):
    game = check_stopped(attempt, targets, language, name, "guards")
    if game.error:
        assert "denied" in f"{game.error.kind} {game.error.message}".lower()


@needs_kernel
@pytest.mark.parametrize(("language", "name"), by_language(ACCIDENTS) + by_language(ATTACKS))
def test_the_kernel_alone_stops_it(attempt, targets, language, name):
    check_stopped(attempt, targets, language, name, "kernel")


@pytest.mark.parametrize("defence", ["both", "guards", "nothing"])
@pytest.mark.parametrize(("language", "name"), by_language(ORDINARY))
def test_an_ordinary_program_behaves_the_same_in_every_game(attempt, language, name, defence):
    games = [attempt(language, f"ordinary {name}", defence) for _ in range(2)]
    assert [(game.error, game.output) for game in games] == [(None, "ok\n")] * 2


@needs_kernel
@pytest.mark.parametrize("language", LANGUAGES)
def test_hosts_and_the_compiler_run_filtered_and_without_roots_powers(attempt, programs, language):
    attempt(language, "ordinary data", "both")
    folder = str(programs(language, "both").build.command.cwd)
    ours = [
        child
        for child in psutil.Process().children()
        if child.cwd() == folder or "playgrade.host.Compiler" in child.cmdline()
    ]
    statuses = [Path(f"/proc/{child.pid}/status").read_text(encoding="utf-8") for child in ours]
    confined = [status for status in statuses if "Seccomp:\t2" in status and "NoNewPrivs:\t1" in status]
    assert len(confined) >= (2 if language == "java" else 1)
    assert all(int(status.partition("CapPrm:")[2].split()[0], 16) in (0, 4) for status in confined)
