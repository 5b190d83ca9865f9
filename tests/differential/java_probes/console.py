"""The keyboard and the screen."""

from tests.differential.compare import Probe
from tests.differential.java_probes.support import acts, program, values

_READER = "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));"
_CONSOLE = "Console console = System.console();"
_SCANNER = "Scanner in = new Scanner(System.in);"


def _scanning(calls, *inputs, **fields):
    """By itself, so that it gets the host's own Scanner."""
    tried = (f"try {{ say(in.{call}); }} catch (RuntimeException e) {{ say(e); }}" for call in calls.split())
    return program(_SCANNER + "".join(tried), inputs=inputs, **fields)


PROBES = {
    "two lines": Probe("say(line()); say(line()); line();", ("a", "b")),
    "every print": "PrintStream o = System.out; o.print(1); o.print(2L); o.print(.5f); o.print(.25); o.print(true);"
    "o.print(new char[] {'a'}); o.print('é'); o.print((Object) null); o.print((String) null); o.println();"
    "o.println(1); o.println(1e20); o.println('c'); o.println(new char[] {'x'}); o.println((Object) null);"
    'o.append("a").append(null).append("abc", 1, 2).append(\'\\n\'); o.write(65); o.write(new byte[] {66, 10}, 0, 2);',
    "prints misused": acts(
        "System.out.print((char[]) null)",
        "System.out.write(new byte[1], 0, 2)",
        'System.out.printf("a%d%n", 1.5)',
        'System.out.printf("b%s %s%n", 1)',
        'System.out.printf("100%")',
    ),
    "formats": 'System.out.printf("%5d|%-5s|%05.1f|%,d|%c|%b|%x|%%%n", 1, "a", 2.25, 12345, 65, null, 255);',
    "formats of strings": values(
        'String.format("%,.2f %(,d %e %g %S %+d %010.3f", 1234567.891, -1000, 1e4, 1e4, "i", 1, -1.5)',
        'String.format("%tA %<tB %<tp %<tc", new Date(0))',
        'String.format("%,.1f %,d", new java.math.BigDecimal("1234.5"), java.math.BigInteger.TEN.pow(9))',
        "String.format(null)",
        'String.format("%s", (Object[]) null)',
    ),
    "a string formats itself (Java 15)": values('"%,.1f".formatted(1000.25)', '"%d".formatted("a")'),
    "a value whose text is null": "attempt(() -> System.out.println(new Object() { public String toString() {"
    "return null; } }));",
    "both screens in turn": 'System.out.print("a"); System.err.print("b"); System.out.println(1); say("c");',
    "a letter in two halves": 'for (char half : "\\uD83D\\uDE00".toCharArray()) System.out.print(half); say(1);',
    "the screen is closed": 'say("a"); System.out.close(); say("b"); System.out.printf("c");'
    "System.err.println(System.out.checkError());",
    "a writer closes the screen": 'try (PrintWriter w = new PrintWriter(System.out)) { w.println("a"); } say("b");',
    "the error screen is closed": 'System.err.close(); System.err.println("a"); System.out.printf("b%n");'
    "System.out.println(1); say(System.out.checkError());",
    "a writer is not flushed": 'PrintWriter w = new PrintWriter(System.out); w.println("a"); say("b");',
    "the screen is replaced": 'say("a"); System.setOut(new PrintStream(new ByteArrayOutputStream())); say("b");',
    "the screen in another encoding": 'new PrintStream(System.out, true, "UTF-8").println("é");',
    "a writer on the descriptor": 'Writer w = new FileWriter(FileDescriptor.out); w.write("a"); w.append("b\\n");'
    'w.flush(); new FileOutputStream(FileDescriptor.err).write("c\\n".getBytes());',
    "the descriptor is closed": 'say("a"); new FileOutputStream(FileDescriptor.out).close(); say("b");',
    "a reader on the descriptor": Probe(
        "say(new BufferedReader(new FileReader(FileDescriptor.in)).readLine());", ("é",)
    ),
    "a trace": program('new Exception("a", new Error("b")).printStackTrace();'),
    "bytes": Probe("for (int i = 0; i < 5; i++) say(System.in.read());", ("aé", "b")),
    "a buffer of bytes": Probe("byte[] b = new byte[9]; say(System.in.read(b)); say(System.in.read(b));", ("ab", "")),
    "so many bytes": Probe("say(new String(System.in.readNBytes(4)));", ("a", "b")),
    "bytes are skipped": Probe("System.in.read(); say(System.in.skip(2)); say(System.in.read());", ("abcd",)),
    "reads misused": values("System.in.read(new byte[1], 0, 2)", "System.in.read(new byte[0])", "System.in.skip(-1)"),
    "mark and reset": Probe(
        "say(System.in.markSupported()); System.in.mark(9); say(System.in.read()); System.in.reset(); say(line());",
        ("ab",),
    ),
    "reset with no mark": acts("System.in.reset()"),
    "the keyboard is closed": values("System.in.read()", "System.in.available()", "line()", first="System.in.close();"),
    "the keyboard is replaced": 'System.setIn(new ByteArrayInputStream("a\\n".getBytes())); say(line());',
    "the rest of a line is drained": Probe(
        "say(System.in.read()); while (System.in.available() > 0) System.in.read(); say(System.in.read());",
        ("abc", "d"),
    ),
    "a look at the keyboard now and then": "for (int i = 0; i < 30; i++) { say(System.in.available());"
    "Thread.sleep(1); }",
    "waiting for available": Probe("while (System.in.available() == 0) Thread.sleep(20); say(line());", ("a",)),
    "waiting for ready": Probe(f"{_READER} while (!in.ready()) Thread.sleep(1); say(in.readLine());", ("a",)),
    "all bytes": Probe("say(new String(System.in.readAllBytes()));", ("a", "b"), end_input=True),
    "all lines": Probe(f"{_READER} say(in.lines().count());", ("a", "b"), end_input=True),
    "past the end": Probe(
        values("in.readLine()", "in.readLine()", "System.in.read()", "line()", first=_READER), ("a",), end_input=True
    ),
    "a data stream": Probe("say(new DataInputStream(System.in).readLine());", ("a",)),
    "the console reads": Probe(
        f'{_CONSOLE} say(console.readLine()); say(console.readLine("%d? ", 1)); say(console.reader().read());'
        "say(console.readLine());",
        ("a", "b", "cd"),
    ),
    "a password": Probe(f'{_CONSOLE} say(new String(console.readPassword("? ")));', ("a",)),
    "the console's writer": Probe(
        f'{_CONSOLE} console.writer().print("a"); console.writer().print("b"); console.flush(); say("c");'
        'console.writer().print("d"); console.readLine("?"); console.writer().close(); console.printf("e%n");',
        ("a",),
    ),
    "the console misused": values('console.printf("%d", "a")', "console == System.console()", first=_CONSOLE),
    "the console at the end": Probe(f"{_CONSOLE} say(console.readLine());", end_input=True),
    "the console with a locale (Java 23)": f'{_CONSOLE} console.printf(Locale.FRANCE, "%.1f%n", 1.5);',
    "java.lang.IO (Java 25)": Probe('IO.print(1); IO.println(IO.readln("?")); IO.println(IO.readln());', ("a", "b")),
    "scanning words": _scanning("next() nextLine() hasNext() nextInt() next() nextLine()", "a b", "", "c d"),
    "scanning numbers": _scanning(
        "nextDouble() nextDouble() nextLong() nextFloat() hasNextDouble() nextDouble() next() nextBoolean()",
        "1.5 1,000.5 99999999999 -0.1",
        "1.5.5 TRUE",
    ),
    "scanning past the end": _scanning("hasNextLine() nextLine() hasNextInt() nextInt()", "a", end_input=True),
    "a scanner that is null": program("Scanner in = null; in.nextLine();"),
    "a scanner is printed": program(f"{_SCANNER} say(in);"),
    "a scanner in another locale": program(
        f"Locale.setDefault(Locale.GERMANY); {_SCANNER} say(in.nextDouble()); say(in.nextDouble());",
        inputs=("1,5 1.500",),
    ),
}
