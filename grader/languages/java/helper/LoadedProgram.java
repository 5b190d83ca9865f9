package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The student's classes, as good as new for each game: loaded again, or reset where statics.py allows it. */
final class LoadedProgram {
    private static final int SIMPLE_MAIN_SINCE = 25;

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

    void run(String[] args) throws ReflectiveOperationException {
        load();
        if (main == null) {
            throw new NoSuchMethodError("Main method not found in class " + mainClass);
        }
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        boolean classic = isStatic && Modifier.isPublic(main.getModifiers()) && main.getParameterCount() == 1;
        if (!classic && Runtime.version().feature() < SIMPLE_MAIN_SINCE) {
            throw Lacking.end("Java " + SIMPLE_MAIN_SINCE);
        }
        initialise();
        main.invoke(isStatic ? null : instance(), main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    /** Gives the fields of the reply. */
    String call(List<?> call) throws ReflectiveOperationException {
        load();
        initialise();
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (String name : new TreeSet<>(classes.keySet())) {
            types.add(Class.forName(name, false, type.getClassLoader()));
        }
        return DirectCall.make(call, types);
    }

    private void load() throws ClassNotFoundException {
        if (reset == null) {
            type = Class.forName(mainClass, false, new StudentLoader(classes));
            main = mainTaking(String[].class);
            main = main != null ? main : mainTaking();
            reset = declared(type, "$reset");
        }
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
    }

    private void initialise() throws ReflectiveOperationException {
        Class.forName(mainClass, true, type.getClassLoader());
        if (reset != null) {
            reset.invoke(null);
        }
    }

    private Object instance() throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0 && !Modifier.isPrivate(constructor.getModifiers())) {
                constructor.setAccessible(true);
                return constructor.newInstance();
            }
        }
        throw new NoSuchMethodError("No non-private zero argument constructor found in class " + mainClass);
    }

    /** One that the newest {@code java} would start. */
    private Method mainTaking(Class<?>... parameters) {
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            Method method = declared(owner, "main", parameters);
            if (method != null && !Modifier.isPrivate(method.getModifiers()) && method.getReturnType() == void.class) {
                return method;
            }
        }
        return null;
    }

    private static Method declared(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
