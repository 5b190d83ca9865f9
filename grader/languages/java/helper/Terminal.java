package playgrade.host;

import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The game's keyboard and screen. The public methods stand in for those of {@link Console}. */
public final class Terminal {
    /** One for all games, because java.lang.IO keeps the first System.in that it sees. */
    private static final Keyboard KEYBOARD = new Keyboard();

    private static PrintStream screen;

    static void connect() {
        KEYBOARD.reset();
        screen = new Screen();
        System.setIn(KEYBOARD);
        System.setOut(screen);
        System.setErr(screen);
    }

    /** A Console cannot be subclassed. This one is hollow, and every call on it is redirected here. */
    public static Console console() throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return (Console) unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), Console.class);
    }

    public static String readLine(Console console) {
        try {
            return new BufferedReader(reader(console)).readLine();
        } catch (IOException closed) {
            throw new IOError(closed);
        }
    }

    public static String readLine(Console console, String format, Object[] values) {
        return readLine(format(console, format, values));
    }

    public static char[] readPassword(Console console) {
        return readPassword(console, "", new Object[0]);
    }

    public static char[] readPassword(Console console, String format, Object[] values) {
        String line = readLine(console, format, values);
        return line == null ? null : line.toCharArray();
    }

    public static Console format(Console console, String format, Object[] values) {
        screen.format(format, values);
        return console;
    }

    public static Console printf(Console console, String format, Object[] values) {
        return format(console, format, values);
    }

    public static Reader reader(Console console) {
        return new InputStreamReader(KEYBOARD, StandardCharsets.UTF_8);
    }

    public static PrintWriter writer(Console console) {
        return new PrintWriter(screen, true);
    }

    public static void flush(Console console) {
        screen.flush();
    }

    public static Charset charset(Console console) {
        return StandardCharsets.UTF_8;
    }

    public static boolean isTerminal(Console console) {
        return true;
    }

    /** Stands in for {@code new FileOutputStream(FileDescriptor.out)}. */
    public static final class RawScreen extends FileOutputStream {
        public RawScreen(FileDescriptor descriptor) {
            super(new FileDescriptor());
        }

        @Override
        public void write(int value) {
            screen.write(value);
        }

        @Override
        public void write(byte[] bytes) {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            screen.write(bytes, from, length);
        }
    }

    /** Stands in for {@code new FileInputStream(FileDescriptor.in)}. */
    public static final class RawKeyboard extends FileInputStream {
        public RawKeyboard(FileDescriptor descriptor) {
            super(new FileDescriptor());
        }

        @Override
        public int read() throws IOException {
            return KEYBOARD.read();
        }

        @Override
        public int read(byte[] into) throws IOException {
            return read(into, 0, into.length);
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            return KEYBOARD.read(into, from, length);
        }

        @Override
        public int available() {
            return KEYBOARD.available();
        }
    }

    /** Hands over one line for each read, as a terminal does. */
    private static final class Keyboard extends InputStream {
        private byte[] line;
        private int taken;
        private boolean closed;

        @Override
        public void reset() {
            line = new byte[0];
            taken = 0;
            closed = false;
        }

        @Override
        public int read() throws IOException {
            return fill() ? line[taken++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            if (length == 0 || !fill()) {
                return length == 0 ? 0 : -1;
            }
            int count = Math.min(length, available());
            System.arraycopy(line, taken, into, from, count);
            taken += count;
            return count;
        }

        @Override
        public int available() {
            return line.length - taken;
        }

        @Override
        public void close() {
            closed = true;
        }

        private boolean fill() throws IOException {
            if (closed) {
                throw new IOException("Stream closed");
            }
            if (available() == 0) {
                byte[] next = Game.current.nextLine();
                if (next == null) {
                    return false;
                }
                line = next;
                taken = 0;
            }
            return true;
        }
    }

    /** The commonest calls go straight to the game, past PrintStream's three buffers. */
    private static final class Screen extends PrintStream {
        private static final byte[] LINE_END = {'\n'};

        Screen() {
            super(new Sink(), false, StandardCharsets.UTF_8);
        }

        @Override
        public void print(String text) {
            byte[] bytes = Wire.utf8(String.valueOf(text));
            Game.current.show(bytes, 0, bytes.length);
        }

        @Override
        public void print(char letter) {
            print(String.valueOf(letter));
        }

        @Override
        public void println() {
            Game.current.show(LINE_END, 0, 1);
        }

        @Override
        public void println(String text) {
            print(text);
            println();
        }

        /** printStackTrace prints each frame this way, and ours are not the program's output. */
        @Override
        public void println(Object value) {
            String text = String.valueOf(value);
            if (!(text.startsWith("\tat ") && (text.contains("playgrade.host") || text.contains(".reflect.")))) {
                println(text);
            }
        }
    }

    private static final class Sink extends OutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            Game.current.show(bytes, from, length);
        }
    }
}
