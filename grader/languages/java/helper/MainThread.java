package playgrade.host;

/** Starts the student's program as the java command would, and waits for the threads that it starts. */
final class MainThread extends Thread {
    static final ThreadGroup STUDENTS = new ThreadGroup("students");

    private static final long STACK_BYTES = 4L << 20;

    private final Game game;
    private final LoadedProgram program;

    MainThread(Game game, LoadedProgram program) {
        super(STUDENTS, null, "main", STACK_BYTES);
        this.game = game;
        this.program = program;
    }

    @Override
    public void run() {
        try {
            Terminal.connect();
            program.run();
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
