package playgrade.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What the student's loops, lines, hashes and exits are redirected to. See redirects.py. */
public final class Hooks {
    static long fuel;
    /** Below this, a turn of a loop needs a closer look: the fuel is out, the game is over, or a sleeper waits. */
    static long lowFuel;

    private static final List<Thread> SHUTDOWN_HOOKS = new ArrayList<>();
    private static Game shutdownHooksOf;

    /** Called on every backward jump. */
    public static void tick() {
        if (--fuel < lowFuel) {
            Game.current.checkFuel();
        }
    }

    /** Called at the start of each line of a traced program. */
    public static void reached(String line) {
        Game game = Game.current;
        if (game.lines != null && game.end == null) {
            game.lines.add(line);
        }
    }

    /** The hash of an object that has no hashCode of its own, given what it had so far. See hashes.py. */
    public static int identity(int hash) {
        return hash != 0 ? hash : (int) (Game.mix(0, Game.current.objectsHashed++) >>> 34) + 1;
    }

    public static void exit(int status) {
        runShutdownHooks();
        throw Game.current.finish("finished", "");
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        throw Game.current.finish("finished", "");
    }

    public static void addShutdownHook(Runtime runtime, Thread hook) {
        if (hook.isAlive()) {
            throw new IllegalArgumentException("Hook already running");
        }
        if (shutdownHooks().contains(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
        shutdownHooks().add(hook);
    }

    public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return shutdownHooks().remove(Objects.requireNonNull(hook));
    }

    static void runShutdownHooks() {
        while (shutdownHooksOf == Game.current && !SHUTDOWN_HOOKS.isEmpty()) {
            SHUTDOWN_HOOKS.remove(0).run();
        }
    }

    private static List<Thread> shutdownHooks() {
        if (shutdownHooksOf != Game.current) {
            SHUTDOWN_HOOKS.clear();
            shutdownHooksOf = Game.current;
        }
        return SHUTDOWN_HOOKS;
    }
}
