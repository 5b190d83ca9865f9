package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/** The student's classes, as good as new for each game: loaded again, or reset where statics.py allows it. */
final class LoadedProgram {
    private final String mainClass;
    private final Map<String, byte[]> classes;
    private Class<?> type;
    private Method reset;
    private Method main;

    LoadedProgram(String mainClass, Map<String, byte[]> classes) {
        this.mainClass = mainClass;
        this.classes = classes;
    }

    /** After a game that may have left a class half initialised, or a thread behind. */
    void discard() {
        reset = null;
    }

    void run() throws ReflectiveOperationException {
        if (reset == null) {
            type = Class.forName(mainClass, false, new StudentLoader(classes));
            main = method("main", String[].class);
            main = main != null ? main : method("main");
            reset = method("$reset");
        }
        if (main == null) {
            throw new NoSuchMethodError("Main method not found in class " + mainClass);
        }
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
        if (reset != null) {
            reset.invoke(null);
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private Method method(String name, Class<?>... parameters) {
        try {
            Method method = type.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
