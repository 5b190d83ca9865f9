package playgrade.host;

import java.io.IOException;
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
    private final Settings settings;
    private Class<?> type;
    /** Each class's, the main one's last; null while the classes have to be loaded afresh. */
    private List<Method> resets;
    private Method main;

    LoadedProgram(String mainClass, Map<String, byte[]> classes, Settings settings) {
        this.settings = settings;
        this.mainClass = mainClass;
        this.classes = classes;
    }

    /** After a game that may have left a class half initialised, or a thread behind. */
    void discard() {
        resets = null;
    }

    void run(String[] args) throws IOException, ReflectiveOperationException {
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
    String call(List<?> call) throws IOException, ReflectiveOperationException {
        load();
        initialise();
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (String name : new TreeSet<>(classes.keySet())) {
            types.add(Class.forName(name, false, type.getClassLoader()));
        }
        return DirectCall.make(call, types);
    }

    private void load() throws IOException, ClassNotFoundException {
        settings.restore();
        if (resets == null) {
            type = Class.forName(mainClass, false, new StudentLoader(classes));
            main = mainTaking(String[].class);
            main = main != null ? main : mainTaking();
            resets = declared(type, "$reset") == null ? null : findResets();
        }
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
    }

    private void initialise() throws ReflectiveOperationException {
        Class.forName(mainClass, true, type.getClassLoader());
        for (int i = 0; resets != null && i < resets.size(); i++) {
            resets.get(i).invoke(null);
        }
    }

    private List<Method> findResets() throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String name : classes.keySet()) {
            Method reset = declared(Class.forName(name, false, type.getClassLoader()), "$reset");
            if (reset != null) {
                found.add(name.equals(mainClass) ? found.size() : 0, reset);
            }
        }
        return found;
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
