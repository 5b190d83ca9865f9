package playgrade.host;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.SocketException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Refuses sockets, new processes, and files outside the scratch folder and the runtime, and notices the others.
 * guarding.py puts the calls in. It stops accidents on every platform; a program that sets out to get round it is the
 * kernel's to stop.
 *
 * <p>A {@code file} is a String, a File or a Path. The one that is returned, of the same type, is used in its place.
 */
public final class Guard {
    static final File SCRATCH = new File(System.getProperty("java.io.tmpdir"));

    private static final File RUNTIME = new File(System.getProperty("java.home"));
    private static final boolean REFUSING = Boolean.getBoolean("playgrade.guard");
    private static final List<String> TERMINAL = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/tty", "CON", "CONIN$", "CONOUT$");
    private static final List<String> NOISE = List.of("/dev/zero", "/dev/random", "/dev/urandom");
    private static final int MOST_OPENED = 20;
    /** File's own methods fail by returning false or null, which they all do for a name that cannot exist. */
    private static final File IMPOSSIBLE = new File("\0");

    /** Before a question about a file, such as whether it exists. */
    public static Object find(Object file) {
        return isOnDisk(file) ? like(file, DataFiles.toRead(nameOf(file))) : file;
    }

    public static Object read(Object file) throws IOException {
        Object found = find(file);
        if (!mayRead(found)) {
            throw refusal(file);
        }
        if (isOnDisk(found) && new File(nameOf(found)).isFile() && isInScratch(nameOf(found))) {
            if (Game.current.opened.size() < MOST_OPENED) {
                Game.current.opened.add(Wire.quote(new File(nameOf(found)).toPath().toAbsolutePath().normalize().toString()));
            }
        }
        return found;
    }

    public static Object write(Object file) throws IOException {
        Object target = toWrite(file);
        if (!mayChange(target)) {
            throw refusal(file);
        }
        return target;
    }

    /** {@code how} is a RandomAccessFile's mode, or some OpenOptions. */
    public static Object open(Object file, Object how) throws IOException {
        if (how == null || how instanceof String) {
            return "r".equals(how) ? read(file) : write(file);
        }
        Collection<?> options = how instanceof Object[] ? Arrays.asList((Object[]) how) : (Collection<?>) how;
        boolean changes = options.contains(StandardOpenOption.WRITE)
                || options.contains(StandardOpenOption.APPEND)
                || options.contains(StandardOpenOption.DELETE_ON_CLOSE);
        return changes ? write(file) : read(file);
    }

    public static Object listable(Object file) {
        Object found = find(file);
        return mayRead(found) ? found : IMPOSSIBLE;
    }

    public static Object changeable(Object file) {
        Object target = toWrite(file);
        return mayChange(target) ? target : IMPOSSIBLE;
    }

    public static void temporary() {
        Game.current.wrote = true;
    }

    public static void link(Object path) throws IOException {
        if (REFUSING) {
            throw new AccessDeniedException(String.valueOf(path));
        }
        Game.current.wrote = true;
    }

    public static void network() throws IOException {
        if (REFUSING) {
            throw Lacking.ifUncaught(new SocketException("Permission denied"), "uses the network, which the grader does not allow");
        }
    }

    public static void fetch(Object address) throws IOException {
        URL url = (URL) address;
        if (url != null && url.getProtocol().equals("file") && url.getHost().isEmpty()) {
            read(URLDecoder.decode(url.getPath().replace("+", "%2B"), StandardCharsets.UTF_8));
        } else if (url != null) {
            network();
        }
    }

    public static void process() throws IOException {
        if (REFUSING) {
            IOException refusal = new IOException("Cannot run program: error=13, Permission denied");
            throw Lacking.ifUncaught(refusal, "starts another program, which the grader does not allow");
        }
    }

    public static void signal(Object process) {
        if (REFUSING) {
            throw new SecurityException("Permission denied");
        }
    }

    static boolean isInScratch(String name) {
        return isInside(name, SCRATCH);
    }

    private static Object toWrite(Object file) {
        return isOnDisk(file) ? like(file, DataFiles.toWrite(nameOf(file))) : file;
    }

    /** A name that leads nowhere is left to fail by itself. */
    private static boolean mayRead(Object file) {
        if (!isOnDisk(file)) {
            return true;
        }
        String name = nameOf(file);
        return !REFUSING || isInScratch(name) || NOISE.contains(name) || !new File(name).exists()
                || isInside(name, RUNTIME) || new File(name).toPath().normalize().startsWith(RUNTIME.toPath());
    }

    private static boolean mayChange(Object file) {
        if (!isOnDisk(file)) {
            return true;
        }
        Game.current.at(); // after System.exit, not even a finally block writes
        boolean allowed = !REFUSING || isInScratch(nameOf(file));
        Game.current.wrote |= allowed;
        return allowed;
    }

    private static boolean isOnDisk(Object file) {
        if (file == null || file instanceof Path && ((Path) file).getFileSystem() != FileSystems.getDefault()) {
            return false;
        }
        String name = nameOf(file);
        if (TERMINAL.contains(name)) {
            throw Lacking.end("opens the terminal as the file " + name + ", which the grader cannot follow");
        }
        return !(name.equals("/dev/null") || name.equalsIgnoreCase("nul") && File.separatorChar == '\\');
    }

    private static String nameOf(Object file) {
        return file instanceof File ? ((File) file).getPath() : file.toString();
    }

    private static Object like(Object file, String name) {
        if (name.equals(nameOf(file))) {
            return file;
        }
        return file instanceof String ? name : file instanceof File ? new File(name) : new File(name).toPath();
    }

    private static IOException refusal(Object file) {
        return file instanceof Path ? new AccessDeniedException(file.toString()) : new FileNotFoundException(file + " (Permission denied)");
    }

    private static boolean isInside(String name, File folder) {
        try {
            return new File(name).getCanonicalFile().toPath().startsWith(folder.getCanonicalFile().toPath());
        } catch (IOException | InvalidPathException unusable) {
            return false;
        }
    }
}
