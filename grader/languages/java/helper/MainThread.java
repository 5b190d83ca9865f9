package playgrade.host;

/** Starts the student's program as the java command would, and waits for the threads that it starts. */
final class MainThread extends Thread {
    static final ThreadGroup STUDENTS = new ThreadGroup("students");

    private static final long STACK_BYTES = 4L << 20;

    private final Game first;
    private final Batch batch;
    private final LoadedProgram program;

    MainThread(Game first, Batch batch, LoadedProgram program) {
        super(STUDENTS, null, "main", STACK_BYTES);
        this.first = first;
        this.batch = batch;
        this.program = program;
    }

    @Override
    public void run() {
        for (Game game = first; game != null; game = leftNoTrace(game) ? batch.playOn() : null) {
            play(game);
        }
    }

    private boolean leftNoTrace(Game game) {
        boolean clean = "finished".equals(game.end) || "waiting".equals(game.end) || "cut".equals(game.end);
        boolean asNew = !isInterrupted() && getName().equals("main") && getPriority() == NORM_PRIORITY
                && getUncaughtExceptionHandler() == STUDENTS;
        return clean && asNew && !game.wrote && STUDENTS.activeCount() == 1 && !Watchdog.hasStragglers();
    }

    private void play(Game game) {
        try {
            Terminal.connect();
            if (game.call != null) {
                game.finish("finished", program.call(game.call));
                return;
            }
            program.run(game.args);
            for (Thread other = anotherThread(); other != null; other = anotherThread()) {
                other.join();
            }
            Hooks.runShutdownHooks();
            game.finish("finished", "");
        } catch (Throwable thrown) {
            Failures.record(game, thrown);
        }
    }

    private Thread anotherThread() {
        for (Thread thread : Watchdog.threadsInPlay()) {
            if (thread != this && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }
}
