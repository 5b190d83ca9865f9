package playgrade.host;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** System.out or System.err. The commonest calls go straight to the game, past PrintStream's three buffers. */
final class Screen extends PrintStream {
    private static final byte[] LINE_END = {'\n'};

    /** What lies beneath, as the file descriptor does. */
    final Sink sink;

    private boolean holdsHalf;
    private int hiddenFrames;

    Screen() {
        this(new Sink());
    }

    private Screen(Sink sink) {
        super(sink, false, StandardCharsets.UTF_8);
        this.sink = sink;
    }

    boolean isAsNew() {
        return !sink.closed && !holdsHalf;
    }

    @Override
    public void print(String text) {
        String shown = Names.unmasked(String.valueOf(text));
        boolean endsInHalf = !shown.isEmpty() && Character.isHighSurrogate(shown.charAt(shown.length() - 1));
        if (endsInHalf || holdsHalf) {
            holdsHalf = endsInHalf;
            super.print(shown); // its encoder waits for the other half of an emoji
        } else {
            byte[] bytes = Wire.utf8(shown);
            show(bytes, bytes.length);
        }
    }

    @Override
    public void print(char letter) {
        print(String.valueOf(letter));
    }

    @Override
    public void print(int number) {
        print(String.valueOf(number));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println() {
        show(LINE_END, 1);
    }

    @Override
    public void println(String text) {
        synchronized (this) {
            print(text);
            println();
        }
    }

    @Override
    public void println(int number) {
        println(String.valueOf(number));
    }

    @Override
    public void println(double number) {
        println(String.valueOf(number));
    }

    /** printStackTrace prints each frame this way, and ours are not the program's output. */
    @Override
    public void println(Object value) {
        String text = String.valueOf(String.valueOf(value));
        if (!text.startsWith("\t")) {
            hiddenFrames = text.startsWith("Caused by: ") ? hiddenFrames : 0;
            println(text);
        } else if (text.startsWith("\tat ") && (text.contains("playgrade.host") || text.contains(".reflect."))) {
            hiddenFrames++;
        } else if (hiddenFrames > 0 && text.matches("\t\\.\\.\\. \\d{1,4} more")) {
            println("\t... " + Math.max(Integer.parseInt(text.split(" ")[1]) - hiddenFrames, 1) + " more");
        } else {
            println(text.replace("\tat " + StudentLoader.NAME + "//", "\tat "));
        }
    }

    @Override
    public PrintStream format(String format, Object... values) {
        return format(Formats.locale(), format, values);
    }

    /** Formatter hands over each piece by this. */
    @Override
    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    private void show(byte[] bytes, int length) {
        if (sink.closed) {
            setError();
        } else {
            Game.current.show(bytes, 0, length);
        }
    }

    static final class Sink extends OutputStream {
        volatile boolean closed;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (closed) {
                throw new IOException("Stream Closed");
            }
            Game.current.show(bytes, from, length);
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
