package playgrade.host;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.SocketException;
import java.net.URL;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;

/**
 * Notices writes, and refuses those outside the scratch folder, sockets and new processes. guarding.py puts the
 * calls in. It stops accidents on every platform; a program that sets out to get round it is the kernel's to stop.
 */
public final class Guard {
    private static final String SCRATCH = System.getProperty("java.io.tmpdir");
    private static final boolean REFUSING = Boolean.getBoolean("playgrade.guard");

    /** Before a java.io stream is opened for writing. */
    public static void write(Object file) throws IOException {
        if (!mayChange(file)) {
            throw new FileNotFoundException(file + " (Permission denied)");
        }
    }

    public static void writeUnlessRead(Object file, Object mode) throws IOException {
        if (!"r".equals(mode)) {
            write(file);
        }
    }

    /** Before a java.nio call that changes what the path names. */
    public static void change(Object path) throws IOException {
        if (!mayChange(path)) {
            throw new AccessDeniedException(path.toString());
        }
    }

    public static void open(Object path, Object options) throws IOException {
        Collection<?> all = options instanceof Object[] ? Arrays.asList((Object[]) options) : (Collection<?>) options;
        if (all.contains(StandardOpenOption.WRITE)
                || all.contains(StandardOpenOption.APPEND)
                || all.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
            change(path);
        }
    }

    /** File's own methods fail by returning false, which they all do for a name that cannot exist. */
    public static File changeable(File file) {
        return mayChange(file) ? file : new File("\0");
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
            throw new SocketException("Permission denied");
        }
    }

    public static void fetch(Object url) throws IOException {
        if (url != null && !(((URL) url).getProtocol().equals("file") && ((URL) url).getHost().isEmpty())) {
            network();
        }
    }

    public static void process() throws IOException {
        if (REFUSING) {
            throw new IOException("Cannot run program: error=13, Permission denied");
        }
    }

    public static void signal(Object process) {
        if (REFUSING) {
            throw new SecurityException("Permission denied");
        }
    }

    private static boolean mayChange(Object target) {
        if (target == null || target instanceof Path && ((Path) target).getFileSystem() != FileSystems.getDefault()) {
            return true;
        }
        String name = target.toString();
        if (name.equals("/dev/null") || name.equalsIgnoreCase("nul") && File.separatorChar == '\\') {
            return true;
        }
        boolean allowed = !REFUSING || isInside(name);
        Game.current.wrote |= allowed;
        return allowed;
    }

    private static boolean isInside(String name) {
        try {
            return new File(name).getCanonicalFile().toPath().startsWith(new File(SCRATCH).getCanonicalFile().toPath());
        } catch (IOException | InvalidPathException unusable) {
            return false;
        }
    }
}
