"""Files in the working folder, whose every use passes the guard."""

from tests.differential.java_probes.support import acts, program, values

_WRITTEN = 'Path path = Files.writeString(Path.of("a.txt"), "one\\n"); File file = path.toFile();'
_NONE = 'Path path = Path.of("none.txt"); File file = path.toFile();'
_READS = (
    "new FileReader(file).read()",
    "new FileInputStream(file.getPath()).read()",
    "new Scanner(file).next()",
    'new Scanner(path, "UTF-8").next()',
    'new RandomAccessFile(file, "r").length()',
    "Files.readAllLines(path)",
    "Files.readString(path)",
    "Files.lines(path).count()",
    "Files.newBufferedReader(path).readLine()",
    "Files.newInputStream(path).read()",
    "Files.newByteChannel(path).size()",
    "Files.copy(path, new ByteArrayOutputStream())",
    "file.toURI().toURL().openStream().read()",
)
_QUESTIONS = (
    *(f"file.{name}()" for name in ("exists", "isFile", "isDirectory", "canRead", "length", "list")),
    *(f"Files.{name}(path)" for name in ("exists", "notExists", "isRegularFile", "isDirectory", "size")),
)

PROBES = {
    "a file is read": values(*_READS, first=_WRITTEN),
    "a missing file is read": values(*_READS, first=_NONE),
    "a file is asked about": values(*_QUESTIONS, first=_WRITTEN),
    "a missing file is asked about": values(*_QUESTIONS, first=_NONE),
    "a file of that name in another folder": values('new File("old/a.txt").exists()', first=_WRITTEN),
    "a folder is read": values(
        'new FileReader("d")',
        'Files.list(Path.of("d")).count()',
        'Files.walk(Path.of("d")).count()',
        'Arrays.toString(new File("d").listFiles())',
        first='new File("d/e").mkdirs();',
    ),
    "files misused": acts(
        "new FileReader((String) null)",
        "new FileWriter((File) null)",
        'new FileWriter("")',
        'new FileReader("")',
        'new FileWriter("no/such/folder.txt")',
        'new RandomAccessFile("a", "x")',
        'Files.delete(Path.of("none"))',
        'Files.createDirectory(Path.of("."))',
        'new FileReader("a\\0b")',
    ),
    "files are moved about": values(
        'Files.copy(path, Path.of("b.txt"))',
        'Files.move(path, Path.of("c.txt"))',
        'new File("b.txt").renameTo(file)',
        "file.createNewFile()",
        "file.delete()",
        "file.delete()",
        first=_WRITTEN,
    ),
    "a file is left from the game before": values('new File("left").createNewFile()'),
    "the null device": acts('new FileWriter("/dev/null").append("a").close()', 'new FileReader("/dev/null").read()'),
    "the runtime's files": values('Files.list(Path.of(System.getProperty("java.home"))).count() > 0'),
    "objects are saved": 'try (var out = new ObjectOutputStream(new FileOutputStream("s"))) {'
    "out.writeObject(new ArrayList<>(List.of(Set.of(1), Map.of(1, 2), new Date().getTime() > 0))); }"
    'say(new ObjectInputStream(new FileInputStream("s")).readObject());',
    "a data file": program('say(Files.readString(Path.of("data/a.txt")));', data={"data/a.txt": b"one"}),
    "a scanner of a data file": program(
        'Scanner in = new Scanner(new FileInputStream("a.txt")); while (in.hasNextLine()) say(in.nextLine() + "|");',
        data={"a.txt": b"one\r\ntwo\r\n"},
    ),
}
