package playgrade.host;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The state of the game in play: its input, output, draws, clock and limits. */
final class Game {
    /** Unwinds the program once its game is over. Its loops throw it again, so it can't be held. */
    static final Error STOP = new Error("the game is over", null, false, false) {};

    static volatile Game current;

    private static final int KEPT_AFTER_LIMIT = 32_768;
    private static final int MOST_PAUSES = 200_000;
    private static final int POLLS_IN_A_WAIT = 5;

    final boolean keepSeeds;
    final int callsWanted;
    final long mostCpuMillis;
    final String[] args;
    /** The name of the method to call in place of main, then its arguments; or null. */
    final List<?> call;
    /** The lines that have run, as JSON; null unless the game is traced. */
    final Set<String> lines;
    final List<Watch> calls = new ArrayList<>();
    volatile String end;
    volatile boolean asking;
    volatile boolean wrote;
    long cpuMillis;

    private final long stream;
    private final long clockStart;
    private final boolean endInput;
    private final int cutAfter;
    private final long mostLoops;
    private final int mostOutput;
    private final int mostDraws;
    private final ByteBuffer script;
    private final byte[] typed;
    private final Wire asked;
    private final Numbers reads = new Numbers();
    private final Numbers draws = new Numbers();
    private final Numbers pauses = new Numbers();
    private final List<String> seeds = new ArrayList<>();
    private String details = "";
    private byte[] output = new byte[2048];
    private int printed;
    private int typedSoFar;
    private long loopsUsed;
    private long elapsedMillis;
    private int polls;
    private int pollsInARow;
    private int lastPollAt = -1;

    /** {@code asked} is where to ask for more lines, or null. */
    Game(String field, Wire asked) {
        String[] parts = field.split(";", -1);
        String[] numbers = parts[0].split(" ");
        stream = Long.parseLong(numbers[0]);
        clockStart = Long.parseLong(numbers[1]);
        keepSeeds = numbers[2].equals("1");
        endInput = numbers[3].equals("1");
        callsWanted = Integer.parseInt(numbers[4]);
        cutAfter = Integer.parseInt(numbers[5]);
        mostLoops = Long.parseLong(numbers[6]);
        mostCpuMillis = Long.parseLong(numbers[7]);
        mostOutput = Integer.parseInt(numbers[8]);
        mostDraws = Integer.parseInt(numbers[9]);
        script = ByteBuffer.wrap(Wire.bytes(parts[1])).order(ByteOrder.nativeOrder());
        typed = Wire.bytes(parts[2]);
        lines = numbers[10].equals("1") ? ConcurrentHashMap.newKeySet() : null;
        args = parts[3].isEmpty() ? new String[0] : Values.parseList(parts[3]).toArray(new String[0]);
        call = parts[4].isEmpty() ? null : Values.parseList(parts[4]);
        this.asked = asked;
    }

    void begin() {
        current = this;
        Hooks.fuel = mostLoops;
    }

    /** The first reason to end a game is the one that counts. {@code extra} is more JSON fields. */
    synchronized Error finish(String how, String extra) {
        if (end == null && !Watchdog.isStraggler()) {
            refuel();
            details = extra;
            end = how;
            Hooks.fuel = -1;
        }
        return STOP;
    }

    Error overLimit(String limit, StackTraceElement[] stack) {
        return finish("limit", ",\"limit\":\"" + limit + "\"" + Failures.frames(stack));
    }

    Error overLimit(String limit) {
        return end != null ? STOP : overLimit(limit, new Throwable().getStackTrace());
    }

    /** How many bytes have been printed so far. */
    int at() {
        if (end != null || Watchdog.isStraggler()) {
            throw STOP;
        }
        return printed;
    }

    synchronized void show(byte[] bytes, int from, int length) {
        boolean cut = cutAfter >= 0 && length >= cutAfter - at();
        int kept = Math.min(length, (cut ? cutAfter : mostOutput + 1) - at());
        if (printed + kept > output.length) {
            output = Arrays.copyOf(output, Math.max(printed + kept, 2 * output.length));
        }
        System.arraycopy(bytes, from, output, printed, kept);
        printed += kept;
        if (cut) {
            throw finish("cut", "");
        }
        if (printed > mostOutput) {
            throw overLimit("output");
        }
    }

    /** Null at the end of input. */
    synchronized byte[] nextLine() {
        int at = at();
        byte[] line = typedSoFar < typed.length ? nextScriptedLine() : asked == null ? null : ask();
        if (line == null && !endInput) {
            throw finish("waiting", "");
        }
        if (line != null) {
            reads.add(at, draws.size / 2);
            refuel();
        }
        return line;
    }

    synchronized double draw(long outcomes) {
        int index = draws.size / 2;
        draws.add(at(), outcomes > 0 && outcomes < 1 << 24 ? outcomes : 0);
        if (index >= mostDraws) {
            throw overLimit("draws");
        }
        if (script.hasRemaining()) {
            return script.getDouble();
        }
        return Math.min(Math.max((mix(stream, index) >>> 11) * 0x1.0p-53, 1e-6), 1 - 1e-6);
    }

    synchronized void noteSeed(long seed) {
        if (seeds.size() < 8) {
            seeds.add("\"" + seed + "\"");
        }
    }

    synchronized void pause(long millis) {
        long bounded = Math.min(millis, 1_000_000_000_000L);
        elapsedMillis += bounded;
        recordPause(at(), bounded);
    }

    /** Each look at the clock takes a millisecond, so a loop that watches it is a pause too. */
    synchronized long nowNanos() {
        int at = at();
        polls++;
        pollsInARow = at == lastPollAt ? pollsInARow + 1 : 0;
        lastPollAt = at;
        elapsedMillis++;
        if (pollsInARow >= POLLS_IN_A_WAIT) {
            recordPause(at, pollsInARow == POLLS_IN_A_WAIT ? POLLS_IN_A_WAIT : 1);
        }
        return (clockStart + elapsedMillis) * 1_000_000 + Long.remainderUnsigned(mix(clockStart, polls), 1_000_000);
    }

    synchronized void report(Wire wire, String extra) {
        boolean brief = "limit".equals(end);
        int most = brief ? 2000 : Integer.MAX_VALUE;
        StringBuilder json = new StringBuilder("{\"end\":\"").append(end == null ? "waiting" : end);
        reads.writeTo(json.append("\",\"reads\":"), Integer.MAX_VALUE);
        draws.writeTo(json.append(",\"draws\":"), most);
        pauses.writeTo(json.append(",\"pauses\":"), most);
        json.append(",\"seeds\":").append(seeds).append(",\"calls\":").append(calls);
        json.append(",\"loops\":").append(loopsUsed).append(",\"cpu\":").append(cpuMillis);
        json.append(lines == null ? "" : ",\"lines\":" + lines);
        json.append(wrote ? ",\"wrote\":true" : "").append(details).append(extra).append('}');
        wire.reply(json, output, brief ? Math.min(printed, KEPT_AFTER_LIMIT) : printed);
    }

    static long mix(long seed, long index) {
        long bits = seed + (index + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    private byte[] nextScriptedLine() {
        int start = typedSoFar;
        while (typed[typedSoFar] != '\n') {
            typedSoFar++;
        }
        return Arrays.copyOfRange(typed, start, ++typedSoFar);
    }

    private byte[] ask() {
        asking = true;
        report(asked, ",\"asking\":true");
        String[] answer = asked.request();
        asking = false;
        return answer != null && answer[0].equals("type") ? Wire.bytes(answer[1]) : null;
    }

    private void recordPause(int at, long millis) {
        if (pauses.size > 0 && pauses.values[pauses.size - 2] == at) {
            pauses.values[pauses.size - 1] += millis;
            Hooks.fuel -= 20; // a loop that only sleeps is slow to count out
        } else if (pauses.size < 2 * MOST_PAUSES) {
            pauses.add(at, millis);
            refuel();
        }
    }

    private void refuel() {
        loopsUsed = Math.max(loopsUsed, mostLoops - Hooks.fuel);
        Hooks.fuel = mostLoops;
    }

    private static final class Numbers {
        long[] values = new long[32];
        int size;

        void add(long first, long second) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size++] = first;
            values[size++] = second;
        }

        void writeTo(StringBuilder json, int most) {
            json.append('[');
            for (int i = 0; i < Math.min(size, most); i++) {
                (i == 0 ? json : json.append(',')).append(values[i]);
            }
            json.append(']');
        }
    }
}
