package playgrade.host;

import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.lang.reflect.Field;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;

/** The game's keyboard and screen. The public methods stand in for those of {@link Console}. */
public final class Terminal {
    private static Screen out;
    private static Screen err;
    private static Console console;
    private static BufferedReader consoleReader;
    private static PrintWriter consoleWriter;

    /** A screen is costly to make, so it is kept unless a game has closed it or may have left it locked. */
    static void connect() {
        Keyboard.ONE.connect();
        out = renewed(out);
        err = renewed(err);
        consoleReader = null;
        consoleWriter = null;
        if (System.in != Keyboard.ONE || System.out != out || System.err != err) {
            System.setIn(Keyboard.ONE);
            System.setOut(out);
            System.setErr(err);
        }
    }

    private static Screen renewed(Screen screen) {
        return screen == null || !screen.isAsNew() || Watchdog.hasStragglers() ? new Screen() : screen;
    }

    /** A Console cannot be subclassed. This one is hollow, and every call on it is redirected here. */
    public static Console console() throws ReflectiveOperationException {
        if (console == null) {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            console = (Console) unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), Console.class);
        }
        return console;
    }

    public static String readLine(Console console) {
        try {
            return ((BufferedReader) reader(console)).readLine();
        } catch (IOException closed) {
            throw new IOError(closed);
        }
    }

    public static String readLine(Console console, String format, Object[] values) {
        return readLine(format(console, format, values));
    }

    public static String readLine(Console console, Locale locale, String format, Object[] values) {
        return readLine(format(console, locale, format, values));
    }

    public static char[] readPassword(Console console) {
        String line = readLine(console);
        writer(console).println();
        return line == null ? null : line.toCharArray();
    }

    public static char[] readPassword(Console console, String format, Object[] values) {
        return readPassword(format(console, format, values));
    }

    public static char[] readPassword(Console console, Locale locale, String format, Object[] values) {
        return readPassword(format(console, locale, format, values));
    }

    public static Console format(Console console, String format, Object[] values) {
        return format(console, Locale.getDefault(Locale.Category.FORMAT), format, values);
    }

    public static Console format(Console console, Locale locale, String format, Object[] values) {
        writer(console).format(locale, format, values);
        return console;
    }

    public static Console printf(Console console, String format, Object[] values) {
        return format(console, format, values);
    }

    public static Console printf(Console console, Locale locale, String format, Object[] values) {
        return format(console, locale, format, values);
    }

    public static Reader reader(Console console) {
        Objects.requireNonNull(console);
        if (consoleReader == null) {
            consoleReader = new BufferedReader(new InputStreamReader(Keyboard.ONE, StandardCharsets.UTF_8)) {
                @Override
                public void close() {}
            };
        }
        return consoleReader;
    }

    public static PrintWriter writer(Console console) {
        Objects.requireNonNull(console);
        if (consoleWriter == null) {
            consoleWriter = new PrintWriter(new OutputStreamWriter(out.sink, StandardCharsets.UTF_8), true) {
                @Override
                public void close() {}
            };
        }
        return consoleWriter;
    }

    public static void flush(Console console) {
        writer(console).flush();
    }

    public static Charset charset(Console console) {
        return StandardCharsets.UTF_8;
    }

    public static boolean isTerminal(Console console) {
        return true;
    }

    private static OutputStream screenOf(FileDescriptor descriptor) {
        if (descriptor != FileDescriptor.out && descriptor != FileDescriptor.err) {
            throw Lacking.end("opens a file by its descriptor, which the grader cannot follow");
        }
        return descriptor == FileDescriptor.out ? out.sink : err.sink;
    }

    private static Keyboard keyboardOf(FileDescriptor descriptor) {
        if (descriptor != FileDescriptor.in) {
            throw Lacking.end("opens a file by its descriptor, which the grader cannot follow");
        }
        return Keyboard.ONE;
    }

    /** Stands in for {@code new FileOutputStream(FileDescriptor.out)}. */
    public static final class RawScreen extends FileOutputStream {
        private final OutputStream screen;

        public RawScreen(FileDescriptor descriptor) {
            super(new FileDescriptor());
            screen = screenOf(descriptor);
        }

        @Override
        public void write(int value) throws IOException {
            screen.write(value);
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            screen.write(bytes);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            screen.write(bytes, from, length);
        }

        @Override
        public void close() throws IOException {
            screen.close();
        }
    }

    /** Stands in for {@code new FileInputStream(FileDescriptor.in)}. */
    public static final class RawKeyboard extends FileInputStream {
        private final Keyboard keyboard;

        public RawKeyboard(FileDescriptor descriptor) {
            super(new FileDescriptor());
            keyboard = keyboardOf(descriptor);
        }

        @Override
        public int read() throws IOException {
            return keyboard.read();
        }

        @Override
        public int read(byte[] into) throws IOException {
            return keyboard.read(into);
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            return keyboard.read(into, from, length);
        }

        @Override
        public byte[] readAllBytes() throws IOException {
            return keyboard.readAllBytes();
        }

        @Override
        public byte[] readNBytes(int length) throws IOException {
            return keyboard.readNBytes(length);
        }

        @Override
        public int available() throws IOException {
            return keyboard.available();
        }

        @Override
        public void close() throws IOException {
            keyboard.close();
        }
    }

    /** Stands in for {@code new FileWriter(FileDescriptor.out)}. */
    public static final class RawWriter extends FileWriter {
        private final Writer screen;

        public RawWriter(FileDescriptor descriptor) {
            super(new FileDescriptor());
            screen = new OutputStreamWriter(screenOf(descriptor), StandardCharsets.UTF_8);
        }

        @Override
        public void write(int letter) throws IOException {
            screen.write(letter);
        }

        @Override
        public void write(char[] text, int from, int length) throws IOException {
            screen.write(text, from, length);
        }

        @Override
        public void write(String text, int from, int length) throws IOException {
            screen.write(text, from, length);
        }

        @Override
        public Writer append(CharSequence text) throws IOException {
            screen.append(text);
            return this;
        }

        @Override
        public void flush() throws IOException {
            screen.flush();
        }

        @Override
        public void close() throws IOException {
            screen.close();
        }
    }

    /** Stands in for {@code new FileReader(FileDescriptor.in)}. */
    public static final class RawReader extends FileReader {
        private final Reader keyboard;

        public RawReader(FileDescriptor descriptor) {
            super(new FileDescriptor());
            keyboard = new InputStreamReader(keyboardOf(descriptor), StandardCharsets.UTF_8);
        }

        @Override
        public int read() throws IOException {
            return keyboard.read();
        }

        @Override
        public int read(char[] into, int from, int length) throws IOException {
            return keyboard.read(into, from, length);
        }

        @Override
        public int read(CharBuffer into) throws IOException {
            return keyboard.read(into);
        }

        @Override
        public boolean ready() throws IOException {
            return keyboard.ready();
        }

        @Override
        public void close() throws IOException {
            keyboard.close();
        }
    }
}
