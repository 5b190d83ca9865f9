package playgrade.host;

import java.util.Date;
import java.util.concurrent.TimeUnit;

/** Stands in for java.util.Timer, on the game's clock. */
public class Timer {
    private final Agenda<TimerTask> agenda = new Agenda<>();
    private boolean cancelled;

    public Timer() {
        this(false);
    }

    public Timer(boolean isDaemon) {
        this("Timer-" + Game.current.timersMade++, isDaemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean isDaemon) {
        Thread thread = new Thread(this::serve, name);
        thread.setDaemon(isDaemon);
        thread.start();
    }

    public void schedule(TimerTask task, long delay) {
        add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        add(task, at(time), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        add(task, after(delay), every(period), false);
    }

    public void schedule(TimerTask task, Date firstTime, long period) {
        add(task, at(firstTime), every(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        add(task, after(delay), every(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date firstTime, long period) {
        add(task, at(firstTime), every(period), true);
    }

    public void cancel() {
        stop();
    }

    public int purge() {
        return 0; // a cancelled task leaves the agenda at once
    }

    private long after(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        return agenda.clock.after(TimeUnit.MILLISECONDS.toNanos(delay));
    }

    private long at(Date time) {
        if (time.getTime() < 0) {
            throw new IllegalArgumentException("Illegal execution time.");
        }
        return Math.min(TimeUnit.MILLISECONDS.toNanos(time.getTime() - agenda.clock.dateOf(0)), agenda.clock.after(Long.MAX_VALUE));
    }

    private static long every(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        return TimeUnit.MILLISECONDS.toNanos(period);
    }

    private void add(TimerTask task, long due, long period, boolean keepsRate) {
        synchronized (agenda) {
            if (cancelled) {
                throw new IllegalStateException("Timer already cancelled.");
            }
            if (task.agenda != null || task.cancelled) {
                throw new IllegalStateException("Task already scheduled or cancelled");
            }
            task.agenda = agenda;
            task.due = due;
            task.period = Math.min(period, Long.MAX_VALUE / 4);
            task.keepsRate = keepsRate;
            task.lastDate = agenda.clock.dateOf(due);
            agenda.add(task, due);
        }
    }

    private void stop() {
        synchronized (agenda) {
            cancelled = true;
            agenda.all().forEach(agenda::remove);
            agenda.notifyAll();
        }
    }

    private void serve() {
        Game game = Game.current;
        try {
            while (game.end == null && hasWork()) {
                runNext();
            }
        } finally {
            stop();
        }
    }

    private boolean hasWork() {
        synchronized (agenda) {
            try {
                while (!cancelled && agenda.all().isEmpty()) {
                    agenda.wait();
                }
            } catch (InterruptedException ignored) {
                // as Timer does
            }
            return !cancelled;
        }
    }

    private void runNext() {
        TimerTask task;
        try {
            task = agenda.takeNext();
        } catch (InterruptedException ignored) {
            return;
        }
        synchronized (agenda) {
            if (task == null || task.cancelled || cancelled) {
                return;
            }
            task.lastDate = agenda.clock.dateOf(task.due);
            if (task.period > 0) {
                task.due = (task.keepsRate ? task.due : agenda.clock.now()) + task.period;
                agenda.add(task, task.due);
            }
        }
        task.run();
    }
}
