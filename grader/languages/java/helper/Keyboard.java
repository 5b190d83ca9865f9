package playgrade.host;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** System.in: the real buffer, over a source that hands over one line for each read, as a terminal does. */
final class Keyboard extends BufferedInputStream {
    /** One for all games, because java.lang.IO keeps the first System.in that it sees. */
    static final Keyboard ONE = new Keyboard(new Lines());

    private static final int POLLS_IN_A_WAIT = 2000;
    private static final long SILENT_WAIT = 3000 * Clock.MILLI;

    private final Lines lines;
    private final byte[] buffer;
    private int polls;
    private int drawsAtLastPoll;
    private int lastPollAt;
    private long silentSince;

    private Keyboard(Lines lines) {
        super(lines);
        this.lines = lines;
        buffer = buf;
    }

    /** As good as new. It takes no lock, which a thread of an earlier game might hold. */
    void connect() {
        in = lines;
        buf = buffer;
        pos = count = marklimit = 0;
        markpos = -1;
        polls = lines.taken = 0;
        lines.line = Lines.NONE;
        lines.anyTyped = lines.toTheEnd = false;
    }

    /** The next line, past every buffer: empty at the end of input, and null if it has to be read the usual way. */
    String takeLine(int longest) {
        if (buf == null || pos < count || markpos >= 0 || lines.taken < lines.line.length) {
            return null;
        }
        if (!lines.fill()) {
            return "";
        }
        if (lines.line.length > longest) {
            return null;
        }
        lines.taken = lines.line.length;
        return new String(lines.line, StandardCharsets.UTF_8);
    }

    /** A program that keeps asking is waiting for a line. One that looks now and then, as it plays on, is not. */
    @Override
    public int available() throws IOException {
        int ready = super.available();
        Game game = Game.current;
        polls = ready > 0 || lines.wasRead() || game.drawCount() != drawsAtLastPoll ? 0 : polls + 1;
        silentSince = polls <= 1 || game.at() != lastPollAt ? game.clock.now() : silentSince;
        drawsAtLastPoll = game.drawCount();
        lastPollAt = game.at();
        if (polls >= POLLS_IN_A_WAIT || polls > 10 && game.clock.now() - silentSince >= SILENT_WAIT) {
            polls = 0;
            lines.fill();
            return super.available();
        }
        return ready;
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        lines.toTheEnd = true;
        return super.readAllBytes();
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        lines.toTheEnd = true;
        return super.transferTo(out);
    }

    private static final class Lines extends InputStream {
        static final byte[] NONE = {};

        byte[] line = NONE;
        int taken;
        boolean anyTyped;
        /** A player ends the input of a program that reads all of it. */
        boolean toTheEnd;
        private boolean read;

        @Override
        public int read() {
            return fill() ? line[taken++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int from, int length) {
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

        /** Since this was last asked. */
        boolean wasRead() {
            boolean was = read;
            read = false;
            return was;
        }

        boolean fill() {
            read = true;
            if (taken == line.length) {
                byte[] next = Game.current.nextLine(toTheEnd && anyTyped);
                if (next == null) {
                    return false;
                }
                line = next;
                taken = 0;
                anyTyped = true;
            }
            return true;
        }
    }
}
