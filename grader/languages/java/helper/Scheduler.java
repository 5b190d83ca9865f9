package playgrade.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** A scheduled executor on the game's clock. The real pool lends a thread for each job, to take the next that is due. */
public class Scheduler extends ScheduledThreadPoolExecutor {
    private final Agenda<Job<?>> agenda = new Agenda<>();

    {
        Game.current.closeAtEnd(super::shutdownNow);
    }

    public Scheduler(int size) {
        super(size);
    }

    public Scheduler(int size, ThreadFactory factory) {
        super(size, factory);
    }

    public Scheduler(int size, RejectedExecutionHandler handler) {
        super(size, handler);
    }

    public Scheduler(int size, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(size, factory, handler);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size) {
        return new Scheduler(size);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
        return new Scheduler(size, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return Executors.unconfigurableScheduledExecutorService(new Scheduler(1));
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return Executors.unconfigurableScheduledExecutorService(new Scheduler(1, factory));
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) {
        return add(new Job<>(Executors.callable(command), 0, false), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
        return add(new Job<>(callable, 0, false), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long delay, long period, TimeUnit unit) {
        return add(new Job<>(Executors.callable(command), every(period, unit), true), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long delay, long period, TimeUnit unit) {
        return add(new Job<>(Executors.callable(command), every(period, unit), false), delay, unit);
    }

    @Override
    public void shutdown() {
        super.shutdown();
        for (Job<?> job : agenda.all()) {
            if (!job.mayRun()) {
                job.cancel(false);
            }
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        List<Job<?>> waiting = agenda.all();
        waiting.forEach(agenda::remove);
        super.shutdownNow();
        return new ArrayList<>(waiting);
    }

    private static long every(long period, TimeUnit unit) {
        if (Objects.requireNonNull(unit).toNanos(period) <= 0) {
            throw new IllegalArgumentException();
        }
        return Math.min(unit.toNanos(period), Long.MAX_VALUE / 4);
    }

    private <V> Job<V> add(Job<V> job, long delay, TimeUnit unit) {
        job.due = agenda.clock.after(Objects.requireNonNull(unit).toNanos(delay));
        if (!isShutdown()) {
            agenda.add(job, job.due);
        }
        super.schedule(this::serve, 0, unit);
        return job;
    }

    /** It stays for as long as the jobs that it runs come round again. */
    private Void serve() {
        while (true) {
            try {
                Job<?> job = agenda.takeNext();
                if (job == null || !job.runAndReturn()) {
                    return null;
                }
            } catch (InterruptedException meantForAJob) {
                // after shutdownNow the agenda is empty
            }
        }
    }

    private final class Job<V> extends FutureTask<V> implements ScheduledFuture<V> {
        final long period;
        final boolean keepsRate;
        volatile long due;

        Job(Callable<V> callable, long period, boolean keepsRate) {
            super(callable);
            this.period = period;
            this.keepsRate = keepsRate;
        }

        boolean mayRun() {
            return !isShutdown() || (period > 0 ? getContinueExistingPeriodicTasksAfterShutdownPolicy()
                    : getExecuteExistingDelayedTasksAfterShutdownPolicy() || due <= agenda.clock.now());
        }

        /** Whether it is back on the agenda. */
        boolean runAndReturn() {
            if (period == 0) {
                run();
            } else if (runAndReset() && mayRun()) {
                due = (keepsRate ? due : agenda.clock.now()) + period;
                agenda.add(this, due);
                return true;
            }
            cancel(false);
            return false;
        }

        @Override
        protected void done() {
            agenda.remove(this);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - agenda.clock.now(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
    }
}
