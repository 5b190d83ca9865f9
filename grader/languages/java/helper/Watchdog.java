package playgrade.host;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Watches a game for the limits that its own loops cannot count: CPU time, and every thread waiting. */
final class Watchdog {
    private static final int POLL_MILLIS = 5;
    private static final int UNWINDING_MILLIS = 20;
    private static final int POLLS_BEFORE_METERING = 10;
    private static final int STILL_POLLS_AT_FIRST = 100;
    private static final int STILL_POLLS_AGAIN = 3;
    private static final int IDLE_POLLS_AT_FIRST = 500;
    private static final int IDLE_POLLS_AGAIN = 10;
    private static final int MOST_ABANDONED = 200;
    private static final int MOST_THREADS = Integer.getInteger("playgrade.threads", 32);

    /** Threads of earlier games that wait for ever. Java cannot end them. */
    private static final Set<Thread> ABANDONED = new HashSet<>();

    private static volatile boolean anyAbandoned;

    private final Set<String> blockedAt = new HashSet<>();
    private final Set<String> idleAt = new HashSet<>();

    /** Whether the process is still fit to play another game. */
    boolean watch(Game game) throws InterruptedException {
        int still = 0;
        int idle = 0;
        int polls = 0;
        long nanos = 0;
        long earlierGames = -1;
        for (List<Thread> threads = threadsInPlay(); !threads.isEmpty(); threads = threadsInPlay()) {
            Thread first = threads.get(0);
            if (threads.size() > MOST_THREADS) {
                game.overLimit("threads", first.getStackTrace());
            }
            if (game.end != null) {
                game.closeAll();
                for (Thread thread : threads) {
                    thread.interrupt();
                }
            }
            first.join(blockedAt.isEmpty() ? POLL_MILLIS : 1);
            if (game.asking) {
                idle = 0;
                continue;
            }
            if (++polls > POLLS_BEFORE_METERING) {
                long before = nanos;
                nanos = cpuNanos(threads);
                earlierGames = earlierGames < 0 ? nanos : earlierGames; // the thread may have played many
                idle = nanos == before ? idle + 1 : 0;
                game.cpuMillis = Math.max(game.cpuMillis, (nanos - earlierGames) / 1_000_000);
            }
            if (game.cpuMillis > game.mostCpuMillis) {
                endForCpu(game, first.getStackTrace());
                first.join(UNWINDING_MILLIS);
                return threadsInPlay().isEmpty();
            }
            still = !game.clock.hasSleepers() && allWait(threads, game.end != null) ? still + 1 : 0;
            if ((still >= STILL_POLLS_AGAIN || idle >= IDLE_POLLS_AGAIN) && isBlocked(game, first, still, idle)) {
                synchronized (ABANDONED) {
                    ABANDONED.addAll(threads);
                    anyAbandoned = true;
                }
            }
        }
        game.finish("finished", "");
        synchronized (ABANDONED) {
            for (Iterator<Thread> each = ABANDONED.iterator(); each.hasNext(); ) {
                if (!each.next().isAlive()) {
                    each.remove();
                }
            }
            return ABANDONED.size() < MOST_ABANDONED;
        }
    }

    static boolean hasStragglers() {
        return anyAbandoned;
    }

    /** Whether the calling thread belongs to an earlier game, and so must not touch this one. */
    static boolean isStraggler() {
        return anyAbandoned && isAbandoned(Thread.currentThread());
    }

    static boolean isAbandoned(Thread thread) {
        if (!anyAbandoned) {
            return false;
        }
        synchronized (ABANDONED) {
            return ABANDONED.contains(thread);
        }
    }

    static List<Thread> threadsInPlay() {
        Thread[] all = new Thread[MainThread.STUDENTS.activeCount() + 8];
        List<Thread> threads = new ArrayList<>(Arrays.asList(all).subList(0, MainThread.STUDENTS.enumerate(all)));
        synchronized (ABANDONED) {
            threads.removeAll(ABANDONED);
        }
        for (Iterator<Thread> each = threads.iterator(); Threads.arePossible && each.hasNext(); ) {
            if (Threads.isShared(each.next())) {
                each.remove();
            }
        }
        return threads;
    }

    /**
     * A thread that was just woken still shows as waiting, so a new place has to stay still for long. One that
     * waits with a timeout or in the kernel is only idle, and is given longer.
     */
    private boolean isBlocked(Game game, Thread first, int still, int idle) {
        StackTraceElement[] stack = first.getStackTrace();
        String place = Failures.frames(stack);
        boolean known = blockedAt.contains(place) && (still >= STILL_POLLS_AGAIN || idleAt.contains(place));
        int patience = blockedAt.isEmpty() ? 1 : POLL_MILLIS; // the polls are quicker after the first time
        boolean leftOver = game.end != null && still >= STILL_POLLS_AGAIN;
        if (!leftOver && !known && still < STILL_POLLS_AT_FIRST * patience && idle < IDLE_POLLS_AT_FIRST * patience) {
            return false;
        }
        if (!leftOver) {
            blockedAt.add(place);
            if (still == 0) {
                idleAt.add(place);
            }
            if (still == 0 && waitsForRealTime()) {
                Lacking.end("waits for a time in a way that the grader cannot speed up");
            }
            game.overLimit("blocked", stack);
        }
        first.interrupt();
        return true;
    }

    /** It would go on by itself, given long enough. */
    private static boolean waitsForRealTime() {
        for (Thread thread : threadsInPlay()) {
            if (thread.getState() == Thread.State.TIMED_WAITING && !thread.isDaemon()) {
                return true;
            }
        }
        return false;
    }

    /** Arrays and the JDK's plain objects all have one hash here, so a large set of them is slow through our doing. */
    private static void endForCpu(Game game, StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().equals("java.util.HashMap$TreeNode") && frame.getMethodName().equals("find")
                    || frame.getClassName().equals("java.util.IdentityHashMap")) {
                Lacking.end("keeps very many arrays in a hash table, which is too slow in the grader");
            }
        }
        game.overLimit("cpu", stack);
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
    static long cpuNanos(List<Thread> threads) {
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
        }
        return nanos;
    }
}
