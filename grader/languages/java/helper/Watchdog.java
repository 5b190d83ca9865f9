package playgrade.host;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Watches a game for the limits that its own loops cannot count: CPU time, and every thread waiting. */
final class Watchdog {
    private static final int POLL_MILLIS = 5;
    private static final int POLLS_BEFORE_METERING = 10;
    private static final int STILL_POLLS_AT_FIRST = 100;
    private static final int STILL_POLLS_AGAIN = 3;
    private static final int MOST_ABANDONED = 200;

    /** Threads of earlier games that wait for ever. Java cannot end them. */
    private static final Set<Thread> ABANDONED = new HashSet<>();

    private final Set<String> blockedAt = new HashSet<>();

    /** Whether the process is still fit to play another game. */
    boolean run(Game game, Thread main) throws InterruptedException {
        game.begin();
        main.start();
        main.join(POLL_MILLIS);
        int still = 0;
        int polls = 0;
        for (List<Thread> threads = threadsInPlay(); !threads.isEmpty(); threads = threadsInPlay()) {
            Thread first = threads.get(0);
            if (game.end != null) {
                for (Thread thread : threads) {
                    thread.interrupt();
                }
            }
            first.join(POLL_MILLIS);
            if (game.asking) {
                continue;
            }
            if (++polls > POLLS_BEFORE_METERING && outOfCpu(game, threads)) {
                game.overLimit("cpu", first.getStackTrace());
                return false;
            }
            still = allWait(threads, game.end != null) ? still + 1 : 0;
            if (still >= STILL_POLLS_AGAIN && isBlocked(game, first, still)) {
                synchronized (ABANDONED) {
                    ABANDONED.addAll(threads);
                }
            }
        }
        game.finish("finished", "");
        return ABANDONED.size() < MOST_ABANDONED;
    }

    static List<Thread> threadsInPlay() {
        Thread[] all = new Thread[MainThread.STUDENTS.activeCount() + 8];
        List<Thread> threads = new ArrayList<>(Arrays.asList(all).subList(0, MainThread.STUDENTS.enumerate(all)));
        synchronized (ABANDONED) {
            threads.removeAll(ABANDONED);
        }
        return threads;
    }

    /** A thread that was just woken still shows as waiting, so a new place has to stay still for long. */
    private boolean isBlocked(Game game, Thread first, int still) {
        StackTraceElement[] stack = first.getStackTrace();
        String place = Failures.frames(stack);
        if (game.end == null && still < STILL_POLLS_AT_FIRST && !blockedAt.contains(place)) {
            return false;
        }
        if (game.end == null) {
            blockedAt.add(place);
            game.overLimit("blocked", stack);
        }
        first.interrupt();
        return true;
    }

    private static boolean allWait(List<Thread> threads, boolean timedToo) {
        for (Thread thread : threads) {
            Thread.State state = thread.getState();
            boolean idle = state == Thread.State.TIMED_WAITING && (timedToo || thread.isDaemon());
            if (state != Thread.State.WAITING && state != Thread.State.BLOCKED && !idle) {
                return false;
            }
        }
        return true;
    }

    @SuppressWarnings("deprecation") // threadId() needs Java 19
    private static boolean outOfCpu(Game game, List<Thread> threads) {
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
        }
        game.cpuMillis = Math.max(game.cpuMillis, nanos / 1_000_000);
        return game.cpuMillis > game.mostCpuMillis;
    }
}
