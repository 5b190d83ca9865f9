package playgrade.host;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;

/** Tells the clock whether the program's other threads have nothing to do. */
final class Threads {
    /** The thread that each is waiting to see end. */
    static final Map<Thread, Thread> JOINING = new ConcurrentHashMap<>();

    /** False when the program names nothing that could start a thread, which spares a count at every pause. */
    static boolean arePossible = true;

    private static final int MOST_ROUNDS = 4;
    private static final int TRIES_FOR_AN_ANSWER = 20;

    static boolean isAlone() {
        return !arePossible || others().isEmpty();
    }

    /** The JVM's own pool, whose threads serve one game after another. */
    static boolean isShared(Thread thread) {
        return thread instanceof ForkJoinWorkerThread && ((ForkJoinWorkerThread) thread).getPool() == ForkJoinPool.commonPool();
    }

    /**
     * A parked thread that has just been woken still shows as waiting. So each is woken once more, which Java allows,
     * and must be seen to park again; and as often as one of them might have woken another.
     */
    static boolean areIdle(List<Thread> asleep, Object releasing) {
        List<Thread> all = others();
        List<Thread> awake = new ArrayList<>(all);
        awake.removeAll(asleep);
        for (int i = 0; Thread.currentThread().getClass().getName().endsWith(".VirtualThread") && i < awake.size(); i++) {
            if (carriesVirtualThread(awake.get(i))) {
                awake.remove(i); // the one that carries this thread
                break;
            }
        }
        int rounds = Math.min(awake.size() + 1, MOST_ROUNDS);
        for (int round = 1; round <= rounds; round++) {
            for (Thread thread : awake) {
                if (!waits(thread, all, releasing) || round < rounds && !parksAgain(thread)) {
                    return false;
                }
            }
        }
        return awake.isEmpty() || all.equals(others());
    }

    private static List<Thread> others() {
        ThreadGroup root = MainThread.STUDENTS.getParent().getParent();
        Thread[] all = new Thread[root.activeCount() + 8];
        List<Thread> others = new ArrayList<>();
        for (int i = root.enumerate(all) - 1; i >= 0; i--) {
            boolean serves = all[i] instanceof ForkJoinWorkerThread || MainThread.STUDENTS.parentOf(all[i].getThreadGroup());
            if (serves && all[i] != Thread.currentThread() && !Watchdog.isAbandoned(all[i])) {
                others.add(all[i]);
            }
        }
        return others;
    }

    private static boolean waits(Thread thread, List<Thread> alive, Object releasing) {
        Thread.State state = thread.getState();
        if (state == Thread.State.BLOCKED) {
            ThreadInfo info = infoOf(thread);
            return info != null && info.getLockOwnerId() >= 0
                    && (releasing == null || !info.getLockInfo().getClassName().equals(releasing.getClass().getName()));
        }
        Thread joined = JOINING.get(thread);
        boolean hasEnded = joined != null && joined != Thread.currentThread() && joined != thread
                && LockSupport.getBlocker(thread) == null && !alive.contains(joined);
        return (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING)
                && !thread.isInterrupted() && !hasEnded && !carriesVirtualThread(thread);
    }

    /** It then shows as waiting, and for nothing. */
    private static boolean carriesVirtualThread(Thread thread) {
        return thread.getClass().getName().endsWith(".CarrierThread") && LockSupport.getBlocker(thread) == null;
    }

    private static boolean parksAgain(Thread thread) {
        if (LockSupport.getBlocker(thread) == null) {
            return true; // it waits on a monitor, and notify changes its state at once
        }
        long before = timesWaited(thread);
        LockSupport.unpark(thread);
        for (int tries = 0; tries < TRIES_FOR_AN_ANSWER; tries++) {
            LockSupport.parkNanos(1000);
            if (timesWaited(thread) > before) {
                return true;
            }
        }
        return false;
    }

    private static long timesWaited(Thread thread) {
        ThreadInfo info = infoOf(thread);
        return info == null ? -1 : info.getWaitedCount();
    }

    @SuppressWarnings("deprecation") // threadId() needs Java 19
    private static ThreadInfo infoOf(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
    }
}
