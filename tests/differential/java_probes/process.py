"""How a program starts and ends, what it leaves behind in the JVM, and hashes."""

from tests.differential.compare import Probe
from tests.differential.java_probes.support import acts, program, values

_RUNTIME = 'Runtime runtime = Runtime.getRuntime(); Thread hook = new Thread(() -> say("hook"));'
_SET = (
    *("contains(null)", 'contains("a")', "add(null)", 'remove("z")', "size()", "hashCode()"),
    *('equals(Set.of("a"))', "containsAll(List.of())", "stream().sorted().count()"),
)
_MAP = (
    *("get(null)", "containsKey(null)", "containsValue(null)", "getOrDefault(null, 1)", 'get("a")', 'get("z")'),
    *('put("a", 2)', 'remove("z")', "hashCode()", 'equals(Map.of("a", 1))'),
)
_LOGGER = "java.util.logging.Logger log = java.util.logging.Logger.getGlobal();"

PROBES = {
    "a crash": 'say("a"); Integer.parseInt("x");',
    "a crash with a cause": 'throw new IllegalStateException("a", new IOException("b"));',
    "a crash with no message": "throw new Error();",
    "endless recursion is caught": "class R { void down() { down(); } }"
    'try { new R().down(); } catch (StackOverflowError e) { say("deep"); }',
    "arguments": program("say(Arrays.toString(args));", args=("a b", "", "é")),
    "exit in a try": 'try { say("a"); System.exit(2); } finally { say("b"); }',
    "exit in a thread": 'started(() -> System.exit(0)).join(); say("b");',
    "halt runs no hook": f"{_RUNTIME} runtime.addShutdownHook(hook); runtime.halt(0);",
    "a hook is removed": values(
        *["runtime.removeShutdownHook(hook)"] * 2, first=f"{_RUNTIME} runtime.addShutdownHook(hook);"
    ),
    "a hook is added twice": acts(*["runtime.addShutdownHook(hook)"] * 2, first=_RUNTIME),
    "a handler for every thread": "say(Thread.getDefaultUncaughtExceptionHandler());"
    'Thread.setDefaultUncaughtExceptionHandler((t, e) -> say("caught " + e));'
    'Thread other = new Thread(() -> say(1 / count)); other.start(); other.join(); throw new IOException("a");',
    "a handler for this thread": 'Thread.currentThread().setUncaughtExceptionHandler((t, e) -> say("caught " + e));'
    "say(1 / count);",
    "a property is set": program('say(System.getProperty("mine")); System.setProperty("mine", "a");'),
    "a property is cleared": 'say(System.getProperty("user.country") == "?" || System.getProperty("os.name") == null);'
    'System.getProperties().remove("os.name");',
    "the locale is set": program('System.out.printf("%.1f%n", 1.5); Locale.setDefault(Locale.FRANCE);'),
    "the locale of formats is set": 'say(String.format("%,d", 1000));'
    "Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);",
    "the zone is set": 'say(new Date(0)); TimeZone.setDefault(TimeZone.getTimeZone("GMT+9"));',
    "a logger is set": f'{_LOGGER} say(log.getLevel() + " " + log.getUseParentHandlers() + log.getHandlers().length);'
    "log.setLevel(java.util.logging.Level.OFF); log.setUseParentHandlers(false);"
    "log.addHandler(new java.util.logging.ConsoleHandler());",
    "security is set": 'say(java.security.Security.getProperty("a")); java.security.Security.setProperty("a", "b");',
    "static state in other classes": program(
        'say(Shop.STOCK + " " + Shop.sold++ + Till.next()); Shop.STOCK.add(1);',
        "class Shop { static final List<Integer> STOCK = new ArrayList<>(); static int sold = 3; }"
        "class Till { static Scanner in = new Scanner(System.in); static String next() { return in.next(); } }",
        inputs=("a b",),
    ),
    "a class starts on first use": program(
        'say("a"); say(Late.value);', 'class Late { static int value = 1; static { Main.say("b"); } }'
    ),
    **{
        f"Set.of {size}": values(*(f"set.{call}" for call in _SET), first=f"Set<String> set = Set.of({items});")
        for size, items in (("nothing", ""), ("one", '"a"'), ("three", '"a", "b", "c"'))
    },
    **{
        f"Map.of {size}": values(
            *(f"map.{call}" for call in _MAP), first=f"Map<String, Integer> map = Map.of({items});"
        )
        for size, items in (("one", '"a", 1'), ("two", '"a", 1, "b", 2'))
    },
    "Set.of and Map.of misused": values(
        *("Set.of(1, 1)", "Set.of(1, 2, 1)", "Set.of(1, null)", "Map.of(1, 2, 1, 3)", "Map.of(1, null)"),
        *("Set.copyOf(Arrays.asList(1, 1))", "Map.copyOf(new HashMap<>())", "Set.of(new Integer[] {1})"),
    ),
    "unmodifiable collectors": values(
        "List.of(1, 1).stream().collect(java.util.stream.Collectors.toUnmodifiableSet())",
        "List.of(1).stream().collect(java.util.stream.Collectors.toUnmodifiableMap(n -> n, n -> n))",
        "List.of(1, 1).stream().collect(java.util.stream.Collectors.toUnmodifiableMap(n -> n, n -> n))",
    ),
    "equals without hashCode": "class Cell { public boolean equals(Object other) { return true; } }"
    "say(new HashSet<>(List.of(new Cell())).contains(new Cell()));",
    "many objects in a set": "class Cell {} Set<Cell> all = new HashSet<>();"
    "for (int i = 0; i < 200_000; i++) all.add(new Cell()); say(all.size());",
    "an object keeps its hash": "class Cell {} Cell cell = new Cell(); say(cell.hashCode() == cell.hashCode());"
    "say(cell.toString().equals(new Cell().toString()));",
    "a main that is not public (Java 25)": Probe(
        'class Main { static void main(String[] args) { System.out.println("a"); } }', whole=True
    ),
    "a main on an object (Java 25)": Probe("class Main { int n; void main() { IO.println(++n); } }", whole=True),
}
