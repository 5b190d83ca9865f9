package playgrade.host;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** What sleeps and waits with a timeout are redirected to. A call that Java forbids is handed on, to fail there. */
public final class Waits {
    private static final int MOST_NANOS = 999_999;

    /** A call of Object.wait that is on the game's clock. */
    private static final class Waiter implements BooleanSupplier {
        static final List<Waiter> ALL = new CopyOnWriteArrayList<>();

        final Object monitor;
        volatile boolean notified;

        Waiter(Object monitor) {
            this.monitor = monitor;
        }

        @Override
        public boolean getAsBoolean() {
            return notified;
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (isForbidden(millis, nanos)) {
            Thread.sleep(millis, nanos);
        }
        sleepNanos(inNanos(millis, nanos));
    }

    public static void sleep(Duration duration) throws InterruptedException {
        if (!duration.isNegative()) {
            sleepNanos(TimeUnit.NANOSECONDS.convert(duration));
        }
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        if (unit.toNanos(amount) > 0) {
            sleepNanos(unit.toNanos(amount));
        }
    }

    public static void parkNanos(long nanos) {
        try {
            sleep(TimeUnit.NANOSECONDS, nanos);
        } catch (InterruptedException endsThePause) {
            Thread.currentThread().interrupt();
        }
    }

    public static void parkUntil(long date) {
        parkNanos(TimeUnit.MILLISECONDS.toNanos(date - Time.currentTimeMillis()));
    }

    /** Stands in for Thread.yield and Thread.onSpinWait. */
    public static void giveWay() {
        Game.current.clock.letSpinnerRest();
    }

    public static void wait(Object monitor, long millis) throws InterruptedException {
        if (millis < 0) {
            monitor.wait(millis);
        }
        wait(monitor, millis, 0);
    }

    public static void wait(Object monitor, long millis, int nanos) throws InterruptedException {
        if (isForbidden(millis, nanos) || millis == 0 && nanos == 0 || !Thread.holdsLock(monitor)) {
            monitor.wait(millis, nanos);
            return;
        }
        Waiter waiter = new Waiter(monitor);
        Waiter.ALL.add(waiter);
        try {
            Clock clock = Game.current.clock;
            clock.waitUntil(waiter, clock.after(inNanos(millis, nanos)), monitor);
        } finally {
            Waiter.ALL.remove(waiter);
        }
    }

    public static void notify(Object monitor) {
        monitor.notify();
        if (wakeWaitersOn(monitor)) {
            monitor.notifyAll(); // one of ours may have taken a real waiter's turn
        }
    }

    public static void notifyAll(Object monitor) {
        monitor.notifyAll();
        wakeWaitersOn(monitor);
    }

    public static void join(Thread thread) throws InterruptedException {
        Threads.JOINING.put(Thread.currentThread(), Objects.requireNonNull(thread));
        try {
            thread.join();
        } finally {
            Threads.JOINING.remove(Thread.currentThread());
        }
    }

    public static void join(Thread thread, long millis) throws InterruptedException {
        join(thread, millis, 0);
    }

    public static void join(Thread thread, long millis, int nanos) throws InterruptedException {
        if (isForbidden(millis, nanos)) {
            thread.join(millis, nanos);
        } else if (millis == 0 && nanos == 0) {
            join(thread);
        } else {
            outlive(thread, inNanos(millis, nanos));
        }
    }

    public static boolean join(Thread thread, Duration duration) throws InterruptedException {
        if (thread.getState() == Thread.State.NEW) {
            throw new IllegalThreadStateException("Thread not started");
        }
        outlive(thread, TimeUnit.NANOSECONDS.convert(duration));
        return !thread.isAlive();
    }

    /** Before a call such as {@code latch.await(timeout, unit)}. Gives the timeout that is left for the real call. */
    public static long sitOut(long timeout, Object unit, Object awaited) throws InterruptedException {
        BooleanSupplier isReady = readinessOf(awaited);
        if (isReady == null || unit == null || timeout <= 0 || Thread.currentThread().isInterrupted()) {
            return timeout;
        }
        Clock clock = Game.current.clock;
        clock.waitUntil(isReady, clock.after(((TimeUnit) unit).toNanos(timeout)));
        return 0;
    }

    private static BooleanSupplier readinessOf(Object awaited) {
        if (awaited instanceof CountDownLatch) {
            return () -> ((CountDownLatch) awaited).getCount() == 0;
        } else if (awaited instanceof Future) {
            return ((Future<?>) awaited)::isDone;
        } else if (awaited instanceof ExecutorService && awaited != ForkJoinPool.commonPool()) {
            return ((ExecutorService) awaited)::isTerminated;
        } else if (awaited instanceof Semaphore) {
            return () -> ((Semaphore) awaited).availablePermits() > 0;
        } else if (awaited instanceof ReentrantLock && !((ReentrantLock) awaited).isHeldByCurrentThread()) {
            return () -> !((ReentrantLock) awaited).isLocked();
        } else if (awaited instanceof BlockingQueue && !(awaited instanceof SynchronousQueue || awaited instanceof DelayQueue)) {
            return () -> !((BlockingQueue<?>) awaited).isEmpty();
        }
        return null;
    }

    private static void sleepNanos(long nanos) throws InterruptedException {
        Clock clock = Game.current.clock;
        try {
            clock.waitUntil(null, clock.after(nanos));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            Thread.sleep(1); // throws in Java's own words
        }
    }

    private static void outlive(Thread thread, long nanos) throws InterruptedException {
        Clock clock = Game.current.clock;
        // One that is ending has left the list of threads, and is not yet dead.
        if (thread.isAlive() && nanos > 0 && clock.waitUntil(() -> thread.getThreadGroup() == null, clock.after(nanos))) {
            thread.join();
        }
    }

    private static boolean wakeWaitersOn(Object monitor) {
        boolean any = false;
        for (Waiter waiter : Waiter.ALL) {
            if (waiter.monitor == monitor) {
                waiter.notified = true;
                any = true;
            }
        }
        return any;
    }

    private static boolean isForbidden(long millis, int nanos) {
        return millis < 0 || nanos < 0 || nanos > MOST_NANOS;
    }

    private static long inNanos(long millis, int nanos) {
        return Math.min(TimeUnit.MILLISECONDS.toNanos(millis), Long.MAX_VALUE - MOST_NANOS) + nanos;
    }
}
