package playgrade.host;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What the student's loops, exits, sleeps and clocks are redirected to. See redirects.py. */
public final class Hooks {
    static long fuel;

    private static final List<Thread> SHUTDOWN_HOOKS = new ArrayList<>();
    private static Game shutdownHooksOf;

    /** Called on every backward jump. */
    public static void tick() {
        if (--fuel < 0) {
            throw Game.current.overLimit("loops");
        }
    }

    /** Called at the start of each line of a traced program. */
    public static void reached(String line) {
        Game game = Game.current;
        if (game.lines != null && game.end == null) {
            game.lines.add(line);
        }
    }

    public static void exit(int status) {
        runShutdownHooks();
        throw Game.current.finish("finished", "");
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        throw Game.current.finish("finished", "");
    }

    public static void addShutdownHook(Runtime runtime, Thread hook) {
        if (shutdownHooksOf != Game.current) {
            SHUTDOWN_HOOKS.clear();
            shutdownHooksOf = Game.current;
        }
        SHUTDOWN_HOOKS.add(hook);
    }

    static void runShutdownHooks() {
        while (shutdownHooksOf == Game.current && !SHUTDOWN_HOOKS.isEmpty()) {
            SHUTDOWN_HOOKS.remove(0).run();
        }
    }

    public static void sleep(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        Game.current.pause(millis);
    }

    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    public static void sleep(Duration duration) {
        sleep(Math.max(0, duration.toMillis()));
    }

    public static void sleep(TimeUnit unit, long amount) {
        sleep(Math.max(0, unit.toMillis(amount)));
    }

    public static void parkNanos(long nanos) {
        sleep(TimeUnit.NANOSECONDS, nanos);
    }

    public static void wait(Object monitor, long millis) throws InterruptedException {
        if (millis > 0 && Thread.holdsLock(monitor) && Watchdog.threadsInPlay().size() == 1) {
            sleep(millis);
        } else {
            monitor.wait(millis);
        }
    }

    public static long nanoTime() {
        return Game.current.nowNanos();
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    public static Instant nowInstant() {
        return Instant.ofEpochSecond(0, nanoTime());
    }

    public static LocalDateTime nowLocalDateTime() {
        return LocalDateTime.ofInstant(nowInstant(), ZoneOffset.UTC);
    }

    public static LocalTime nowLocalTime() {
        return nowLocalDateTime().toLocalTime();
    }

    public static Calendar nowCalendar() {
        return new Calendar.Builder().setInstant(currentTimeMillis()).build();
    }

    /** Stands in for {@code new Date()}. */
    public static class Now extends Date {
        public Now() {
            super(currentTimeMillis());
        }
    }
}
