package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** Calls one of the student's methods in place of main. */
final class DirectCall {
    private final Method method;
    private final Object[] arguments;
    private final int distance;

    private DirectCall(Method method, List<?> given) throws Values.Misfit {
        Type[] types = method.getGenericParameterTypes();
        if (types.length != given.size()) {
            throw new Values.Misfit();
        }
        Values values = new Values();
        arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = values.convert(given.get(i), types[i]);
        }
        this.method = method;
        distance = values.distance;
    }

    /** {@code call} is a name, then the arguments. Gives the fields of the reply. */
    static String make(List<?> call, List<Class<?>> types) throws ReflectiveOperationException {
        for (boolean exactly : new boolean[] {true, false}) {
            for (Class<?> type : types) {
                DirectCall best = bestIn(type, (String) call.get(0), exactly, call.subList(1, call.size()));
                if (best != null) {
                    return best.run();
                }
            }
        }
        return ",\"found\":false";
    }

    private static DirectCall bestIn(Class<?> type, String name, boolean exactly, List<?> given) {
        TreeMap<String, Method> named = new TreeMap<>(); // reflection has no fixed order
        for (Method method : type.getDeclaredMethods()) {
            boolean matches = exactly ? method.getName().equals(name) : plain(method.getName()).equals(plain(name));
            if (matches && !method.isSynthetic() && (Modifier.isStatic(method.getModifiers()) || maker(type) != null)) {
                named.put(method.toString(), method);
            }
        }
        DirectCall best = null;
        for (Method method : named.values()) {
            DirectCall fit = fitted(method, given);
            if (fit == null && method.isVarArgs() && given.size() >= method.getParameterCount() - 1) {
                List<Object> packed = new ArrayList<>(given.subList(0, method.getParameterCount() - 1));
                packed.add(given.subList(packed.size(), given.size()));
                fit = fitted(method, packed);
            }
            best = fit != null && (best == null || fit.distance < best.distance) ? fit : best;
        }
        return best;
    }

    private static DirectCall fitted(Method method, List<?> given) {
        try {
            return new DirectCall(method, given);
        } catch (Values.Misfit misfit) {
            return null;
        }
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** The constructor that takes nothing, if an object can be made with it. */
    private static Constructor<?> maker(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return Modifier.isAbstract(type.getModifiers()) ? null : constructor;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    private String run() throws ReflectiveOperationException {
        Object receiver = Modifier.isStatic(method.getModifiers()) ? null : maker(method.getDeclaringClass()).newInstance();
        method.setAccessible(true);
        Object result = method.invoke(receiver, arguments);
        return ",\"result\":" + Snapshot.whole(result) + ",\"after\":" + Snapshot.whole(arguments);
    }
}
