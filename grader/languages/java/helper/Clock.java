package playgrade.host;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * One game's time, in nanoseconds since it began. Nothing waits for it in earnest: once every thread is idle, the
 * clock jumps to the moment at which the first sleeper is due.
 */
final class Clock {
    static final long MILLI = 1_000_000;

    private static final long END_OF_TIME = 6_000_000_000_000L * MILLI;
    private static final long LONGEST_WAIT = END_OF_TIME / 6;
    private static final long TYPING = 1000 * MILLI;
    private static final int QUICK_LOOKS = 1000;
    private static final int LOOKS_IN_A_WAIT = 5;
    private static final int LOOKS_BETWEEN_TURNS = 256;
    private static final long TURNS_IN_A_SLICE = 20_000;

    /** Why a thread sleeps. */
    private enum Reason { PAUSE, BUSY, TYPING }

    private static final class Sleeper {
        final Thread thread = Thread.currentThread();
        final BooleanSupplier done;
        final long deadline;
        final Reason reason;

        Sleeper(BooleanSupplier done, long deadline, Reason reason) {
            this.done = done;
            this.deadline = deadline;
            this.reason = reason;
        }

        boolean isDone() {
            return done != null && done.getAsBoolean();
        }

        boolean isInterrupted() {
            return reason == Reason.PAUSE && thread.isInterrupted();
        }
    }

    private final Game game;
    private final long startMillis;
    /** In the order in which they are due. */
    private final List<Sleeper> sleepers = new ArrayList<>(0);
    private volatile boolean anyAsleep;
    private volatile long elapsed;
    private int comingsAndGoings;
    private int looks;
    private int quickLooks;
    private int looksInARow;
    private long watchedSince;
    private int lastLookAt = -1;
    private int slices;
    private Thread spinner;

    Clock(Game game, long startMillis) {
        this.game = game;
        this.startMillis = startMillis;
    }

    long now() {
        return elapsed;
    }

    long after(long nanos) {
        return Math.min(elapsed + Math.min(Math.max(nanos, 0), LONGEST_WAIT), END_OF_TIME);
    }

    /** In milliseconds since 1970. */
    long dateOf(long moment) {
        return startMillis + moment / MILLI;
    }

    boolean hasSleepers() {
        return anyAsleep;
    }

    boolean wasLookedAt() {
        return looks > 0;
    }

    /** In nanoseconds since 1970. A look takes a little time, so a loop that watches the clock is a pause too. */
    long look() {
        // Sleepers that are due go first. So, now and then, does a thread that has yet to reach its sleep.
        if (anyAsleep || quickLooks % LOOKS_BETWEEN_TURNS == LOOKS_IN_A_WAIT) {
            passUninterrupted(elapsed, Reason.BUSY);
        }
        synchronized (this) {
            int at = game.at();
            long before = elapsed;
            elapsed = after(++quickLooks > QUICK_LOOKS ? MILLI : 1000 + (Game.mix(startMillis, looks) >>> 1) % 16_000);
            looks++;
            looksInARow = at == lastLookAt ? looksInARow + 1 : 0;
            lastLookAt = at;
            watchedSince = looksInARow == 0 ? before : watchedSince;
            if (looksInARow >= LOOKS_IN_A_WAIT) {
                game.recordPause(elapsed - watchedSince);
                watchedSince = elapsed;
            }
            return startMillis * MILLI + elapsed;
        }
    }

    /** Looking at the clock for a seed is not waiting for it. */
    synchronized void stopWatching() {
        quickLooks = 0;
        lastLookAt = -1;
    }

    /** The player takes a moment over each line, in which other threads go on. */
    void letPlayerType() {
        if (Threads.arePossible) {
            passUninterrupted(after(TYPING), Reason.TYPING);
        } else {
            elapsed = Math.min(elapsed + TYPING, END_OF_TIME);
        }
        if (looks > 0) {
            stopWatching();
        }
    }

    /** A thread that spins until a sleeper has acted would never be idle, so its turns take time: ever more of it. */
    void letSpinnerRest() {
        if (anyAsleep) {
            spinner = Thread.currentThread();
            long deadline = after(Math.min(++slices, 1000) * MILLI);
            synchronized (this) {
                deadline = sleepers.isEmpty() ? deadline : Math.min(deadline, sleepers.get(0).deadline);
            }
            passUninterrupted(deadline, Reason.BUSY);
        }
        meterSpinners();
    }

    void meterSpinners() {
        Hooks.lowFuel = game.end != null ? Long.MAX_VALUE : anyAsleep ? Math.max(Hooks.fuel - TURNS_IN_A_SLICE, 0) : 0;
    }

    /** Whether {@code done}, which may be null, came true before the deadline. */
    boolean waitUntil(BooleanSupplier done, long deadline) throws InterruptedException {
        return waitUntil(done, deadline, null);
    }

    /** A {@code monitor} is let go of meanwhile, as by Object.wait. */
    boolean waitUntil(BooleanSupplier done, long deadline, Object monitor) throws InterruptedException {
        return sleep(new Sleeper(done, deadline, Reason.PAUSE), monitor);
    }

    private void passUninterrupted(long deadline, Reason reason) {
        try {
            sleep(new Sleeper(null, deadline, reason), null);
        } catch (InterruptedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private boolean sleep(Sleeper me, Object monitor) throws InterruptedException {
        game.at();
        if (me.thread == spinner && me.reason != Reason.BUSY) {
            slices = 0;
        }
        // In this order, since another thread may interrupt this one as its last act.
        if (!anyAsleep && Threads.isAlone() && !me.isInterrupted()) {
            return me.isDone() || reach(me);
        }
        arrive(me);
        boolean putOff = false;
        try {
            for (int tries = 0; ; tries++) {
                game.at();
                int version;
                List<Thread> asleep;
                synchronized (this) {
                    if (me.isInterrupted() || me.isDone()) {
                        leave(me);
                        if (me.isInterrupted() && Thread.interrupted()) {
                            throw new InterruptedException();
                        }
                        return true;
                    }
                    version = comingsAndGoings;
                    asleep = isNext(me) ? sleepingThreads() : null;
                }
                if (asleep != null && Threads.areIdle(asleep, monitor)) {
                    synchronized (this) {
                        if (version == comingsAndGoings && isNext(me)) {
                            leave(me);
                            return reach(me);
                        }
                    }
                }
                if (monitor != null) {
                    monitor.wait(1);
                } else {
                    putOff |= me.reason != Reason.PAUSE && Thread.interrupted();
                    LockSupport.parkNanos(asleep == null ? MILLI : Math.min(20_000L * (tries + 1), MILLI));
                }
            }
        } finally {
            leave(me);
            if (putOff) {
                me.thread.interrupt();
            }
        }
    }

    /** Always false, for the deadline came first. */
    private synchronized boolean reach(Sleeper me) {
        long waited = Math.max(me.deadline - elapsed, 0);
        elapsed += waited;
        if (me.reason == Reason.PAUSE || me.reason == Reason.BUSY && waited > 0) {
            game.recordPause(waited);
            watchedSince += waited;
        }
        return false;
    }

    private synchronized void arrive(Sleeper me) {
        int place = sleepers.size();
        while (place > 0 && sleepers.get(place - 1).deadline > me.deadline) {
            place--;
        }
        sleepers.add(place, me);
        noteChange();
        if (place > 0) {
            LockSupport.unpark(sleepers.get(0).thread);
        }
    }

    private synchronized void leave(Sleeper me) {
        if (sleepers.remove(me)) {
            noteChange();
        }
    }

    private void noteChange() {
        comingsAndGoings++;
        anyAsleep = !sleepers.isEmpty();
        if (game == Game.current) {
            meterSpinners();
        }
    }

    /** A sleeper that has another reason to wake goes before them all. */
    private boolean isNext(Sleeper me) {
        for (Sleeper sleeper : sleepers) {
            if (sleeper.isInterrupted() || sleeper.isDone()) {
                LockSupport.unpark(sleeper.thread);
                return false;
            }
        }
        return sleepers.get(0) == me;
    }

    private List<Thread> sleepingThreads() {
        List<Thread> threads = new ArrayList<>();
        for (Sleeper sleeper : sleepers) {
            threads.add(sleeper.thread);
        }
        return threads;
    }
}
