package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/** Starts the student's program as the java command would, and waits for the threads that it starts. */
final class MainThread extends Thread {
    static final ThreadGroup STUDENTS = new ThreadGroup("students");

    private static final long STACK_BYTES = 4L << 20;

    private final Game game;
    private final String mainClass;
    private final Map<String, byte[]> classes;

    MainThread(Game game, String mainClass, Map<String, byte[]> classes) {
        super(STUDENTS, null, "main", STACK_BYTES);
        this.game = game;
        this.mainClass = mainClass;
        this.classes = classes;
    }

    @Override
    public void run() {
        try {
            Terminal.connect();
            setContextClassLoader(new StudentLoader(classes));
            callMain(Class.forName(mainClass, true, getContextClassLoader()));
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

    private static void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main = findMain(type, String[].class);
        main = main != null ? main : findMain(type);
        if (main == null) {
            throw new NoSuchMethodError("Main method not found in class " + type.getName());
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static Method findMain(Class<?> type, Class<?>... parameters) {
        try {
            return type.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
