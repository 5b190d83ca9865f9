package playgrade.host;

/** Stands in for java.util.TimerTask, whose state only the real Timer can see. */
public abstract class TimerTask implements Runnable {
    /** The rest are set once this is, and are guarded by it. */
    volatile Agenda<TimerTask> agenda;
    volatile boolean cancelled;
    long due;
    long period;
    boolean keepsRate;
    long lastDate;

    protected TimerTask() {}

    @Override
    public abstract void run();

    public boolean cancel() {
        cancelled = true;
        return agenda != null && agenda.remove(this);
    }

    public long scheduledExecutionTime() {
        return lastDate;
    }
}
