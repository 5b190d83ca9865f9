package playgrade.host;

import java.lang.reflect.InvocationTargetException;

/** Starts the student's program as the java command would, and waits for the threads that it starts. */
final class MainThread extends Thread {
    static final ThreadGroup STUDENTS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            UncaughtExceptionHandler own = getDefaultUncaughtExceptionHandler();
            if (own != null && Failures.isTheProgramsToHandle(thrown)) {
                own.uncaughtException(thread, thrown);
            } else {
                Failures.record(Game.current, thrown);
            }
        }
    };

    private static final long STACK_BYTES = 4L << 20;

    private final Game first;
    private final Games games;
    private final LoadedProgram program;

    MainThread(Game first, Games games, LoadedProgram program) {
        super(STUDENTS, null, "main", STACK_BYTES);
        this.first = first;
        this.games = games;
        this.program = program;
    }

    @Override
    public void run() {
        for (Game game = first; game != null; game = leftNoTrace(game) ? games.playOn() : null) {
            play(game);
        }
    }

    private boolean leftNoTrace(Game game) {
        boolean clean = "finished".equals(game.end) || "waiting".equals(game.end) || "cut".equals(game.end)
                || "crashed".equals(game.end) && game.crashedPlainly;
        boolean asNew = !isInterrupted() && getName().equals("main") && getPriority() == NORM_PRIORITY
                && getUncaughtExceptionHandler() == STUDENTS;
        return clean && asNew && !game.wrote && !game.spent && !Watchdog.hasStragglers()
                && (!Threads.arePossible || Watchdog.threadsInPlay().size() == 1);
    }

    private void play(Game game) {
        try {
            Terminal.connect();
            if (game.call != null) {
                game.finish("finished", program.call(game.call));
                return;
            }
            runMain(game);
            Thread.interrupted(); // the program's own main thread would have ended here
            for (Thread other = anotherThread(); other != null; other = anotherThread()) {
                Waits.join(other);
            }
            Hooks.runShutdownHooks();
            game.finish("finished", "");
        } catch (Throwable thrown) {
            Failures.record(game, thrown);
        }
    }

    private void runMain(Game game) throws Throwable {
        try {
            program.run(game.args);
        } catch (InvocationTargetException failed) {
            boolean hasHandler = getUncaughtExceptionHandler() != STUDENTS || getDefaultUncaughtExceptionHandler() != null;
            if (!hasHandler || !Failures.isTheProgramsToHandle(failed.getCause())) {
                throw failed;
            }
            getUncaughtExceptionHandler().uncaughtException(this, failed.getCause());
        }
    }

    private Thread anotherThread() {
        if (!Threads.arePossible) {
            return null;
        }
        for (Thread thread : Watchdog.threadsInPlay()) {
            if (thread != this && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }
}
