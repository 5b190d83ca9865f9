package playgrade.host;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The state of the game in play: its input, output, draws, clock and limits. */
final class Game {
    /** Unwinds the program once its game is over. Its loops throw it again, so it can't be held. */
    static final Error STOP = new Error("the game is over", null, false, false) {};

    static volatile Game current;

    private static final int KEPT_AFTER_LIMIT = 32_768;
    private static final int MOST_PAUSES = 200_000;

    final boolean keepSeeds;
    final int callsWanted;
    final long mostCpuMillis;
    final String[] args;
    /** The name of the method to call in place of main, then its arguments; or null. */
    final List<?> call;
    /** The lines that have run, as JSON; null unless the game is traced. */
    final Set<String> lines;
    final List<Watch> calls = new ArrayList<>();
    final Clock clock;
    /** The files that it read, as JSON. */
    final Set<String> opened = Collections.synchronizedSet(new HashSet<>());
    final Set<String> namesWritten = Collections.synchronizedSet(new HashSet<>());
    /** Those that the program gave its threads. */
    final Set<String> ownNames = Collections.synchronizedSet(new HashSet<>());
    volatile String end;
    volatile boolean asking;
    volatile boolean wrote;
    /** Whether it crashed in a way that leaves no class half initialised. */
    volatile boolean crashedPlainly;
    /** Whether it changed the JVM in a way that cannot be undone. */
    volatile boolean spent;
    /** The last act that the guard refused, and what it was. */
    volatile Throwable refusal;
    volatile String refused;
    long cpuMillis;
    int objectsHashed;
    int timersMade;

    private final long stream;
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
    /** For each seed, the draws that its generators share; or null. */
    private final Map<Long, List<Double>> tapes = new HashMap<>();
    private final List<Runnable> closers = new ArrayList<>();
    private String details = "";
    private byte[] output = new byte[512];
    private int printed;
    private int typedSoFar;
    private long loopsUsed;

    /** {@code asked} is where to ask for more lines, or null. */
    Game(String field, Wire asked) {
        String[] parts = Wire.split(field, ';');
        long[] numbers = Wire.numbers(parts[0], 11);
        stream = numbers[0];
        clock = new Clock(this, numbers[1]);
        keepSeeds = numbers[2] == 1;
        endInput = numbers[3] == 1;
        callsWanted = (int) numbers[4];
        cutAfter = (int) numbers[5];
        mostLoops = numbers[6];
        mostCpuMillis = numbers[7];
        mostOutput = (int) numbers[8];
        mostDraws = (int) numbers[9];
        script = ByteBuffer.wrap(Wire.bytes(parts[1])).order(ByteOrder.nativeOrder());
        typed = Wire.bytes(parts[2]);
        lines = numbers[10] == 1 ? ConcurrentHashMap.newKeySet() : null;
        args = parts[3].isEmpty() ? new String[0] : Values.parseList(parts[3]).toArray(new String[0]);
        call = parts[4].isEmpty() ? null : Values.parseList(parts[4]);
        this.asked = asked;
    }

    void begin() {
        current = this;
        Hooks.fuel = mostLoops;
        Hooks.lowFuel = 0;
    }

    /** The first reason to end a game is the one that counts. {@code extra} is more JSON fields. */
    synchronized Error finish(String how, String extra) {
        if (end == null && !Watchdog.isStraggler()) {
            refuel();
            details = extra;
            end = how;
            Hooks.lowFuel = Long.MAX_VALUE;
        }
        return STOP;
    }

    Error overLimit(String limit, StackTraceElement[] stack) {
        return finish("limit", ",\"limit\":\"" + limit + "\"" + Failures.frames(stack));
    }

    Error overLimit(String limit) {
        return end != null ? STOP : overLimit(limit, new Throwable().getStackTrace());
    }

    void checkFuel() {
        if (Hooks.fuel < 0 || end != null) {
            throw overLimit("loops");
        }
        clock.letSpinnerRest();
    }

    synchronized void closeAtEnd(Runnable closer) {
        closers.add(closer);
    }

    /** Ends the pools whose threads would otherwise wait for ever. */
    void closeAll() {
        List<Runnable> all;
        synchronized (this) {
            all = new ArrayList<>(closers);
            closers.clear();
        }
        for (Runnable closer : all) {
            closer.run();
        }
    }

    int drawCount() {
        return draws.size / 2;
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

    /** Null at the end of input, which comes only if the plan or {@code mayEnd} says so. */
    byte[] nextLine(boolean mayEnd) {
        clock.letPlayerType();
        return takeLine(mayEnd);
    }

    private synchronized byte[] takeLine(boolean mayEnd) {
        int at = at();
        byte[] line = typedSoFar < typed.length ? nextScriptedLine() : asked == null ? null : ask();
        if (line == null && !endInput && !mayEnd) {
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

    /**
     * Gives the draws that generators with this seed share, as they would their numbers. It is null for a seed that
     * owes nothing to the clock or to a draw, so that a program with a constant seed can still be steered.
     */
    List<Double> noteSeed(long seed) {
        clock.stopWatching();
        synchronized (this) {
            if (seeds.size() < 8) {
                seeds.add("\"" + seed + "\"");
            }
            if (!tapes.containsKey(seed)) {
                tapes.put(seed, clock.wasLookedAt() || draws.size > 0 ? new ArrayList<>() : null);
            }
            return tapes.get(seed);
        }
    }

    synchronized void report(Wire wire, String extra) {
        boolean brief = "limit".equals(end);
        int most = brief ? 2000 : Integer.MAX_VALUE;
        StringBuilder json = new StringBuilder("{\"end\":\"").append(end == null ? "waiting" : end);
        reads.writeTo(json.append("\",\"reads\":"), Integer.MAX_VALUE, 1);
        draws.writeTo(json.append(",\"draws\":"), most, 1);
        pauses.writeTo(json.append(",\"pauses\":"), most, Clock.MILLI);
        json.append(seeds.isEmpty() ? "" : ",\"seeds\":" + seeds).append(calls.isEmpty() ? "" : ",\"calls\":" + calls);
        json.append(",\"loops\":").append(loopsUsed).append(",\"cpu\":").append(cpuMillis);
        json.append(lines == null ? "" : ",\"lines\":" + lines);
        json.append(opened.isEmpty() ? "" : ",\"opened\":" + opened);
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

    synchronized void recordPause(long nanos) {
        int at = at();
        if (pauses.size > 0 && pauses.values[pauses.size - 2] == at) {
            pauses.values[pauses.size - 1] += nanos;
            Hooks.fuel -= 20; // a loop that only sleeps is slow to count out
        } else if (pauses.size < 2 * MOST_PAUSES) {
            pauses.add(at, nanos);
            refuel();
        }
    }

    private void refuel() {
        loopsUsed = Math.max(loopsUsed, mostLoops - Hooks.fuel);
        Hooks.fuel = mostLoops;
        clock.meterSpinners();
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

        /** The second of each pair is rounded to a number of {@code units}. */
        void writeTo(StringBuilder json, int most, long units) {
            json.append('[');
            for (int i = 0; i < Math.min(size, most); i++) {
                (i == 0 ? json : json.append(',')).append(i % 2 == 0 ? values[i] : (values[i] + units / 2) / units);
            }
            json.append(']');
        }
    }
}
