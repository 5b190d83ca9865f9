package playgrade.host;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;

/** One call of a watched method. The wrapper that watching.py generates calls enter and leave. */
public final class Watch {
    private static final int DEEPEST = 4;
    private static final int WIDEST = 128;
    private static final int MOST_CHARACTERS = 32_768;

    private final String head;
    private final Object[] arguments;
    private String tail;

    private Watch(String name, boolean isStatic, Object[] arguments, int at) {
        this.arguments = arguments;
        head = "{\"name\":" + Wire.quote(name) + ",\"at\":" + at + ",\"static\":" + isStatic
                + ",\"before\":" + snapshot(arguments);
    }

    public static Object enter(String name, boolean isStatic, Object[] arguments) {
        Game game = Game.current;
        if (game.calls.size() >= game.callsWanted) {
            return null;
        }
        Watch call = new Watch(name, isStatic, arguments, game.at());
        game.calls.add(call);
        return call;
    }

    public static void leave(Object result, Object call) {
        if (call != null) {
            ((Watch) call).tail = ((Watch) call).ending(result, true);
        }
    }

    /** As JSON. */
    @Override
    public String toString() {
        return head + (tail != null ? tail : ending(null, false));
    }

    private String ending(Object result, boolean returned) {
        return ",\"after\":" + snapshot(arguments) + ",\"result\":" + snapshot(result) + ",\"returned\":" + returned + "}";
    }

    private static String snapshot(Object value) {
        StringBuilder json = new StringBuilder();
        write(value, DEEPEST + 1, json);
        return json.toString();
    }

    private static void write(Object value, int depth, StringBuilder json) {
        boolean students = value != null && value.getClass().getClassLoader() instanceof StudentLoader;
        if (value instanceof Enum) {
            json.append(Wire.quote(((Enum<?>) value).name()));
        } else if (value instanceof String || value instanceof Character) {
            json.append(Wire.quote(value.toString()));
        } else if (!students && (value instanceof Number || value instanceof Boolean)) {
            json.append(value);
        } else if (value == null || depth == 0 || json.length() > MOST_CHARACTERS) {
            json.append("null");
        } else if (value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Math.min(Array.getLength(value), WIDEST); i++) {
                write(Array.get(value, i), depth - 1, i == 0 ? json : json.append(','));
            }
            json.append(']');
        } else if (!students && value instanceof Collection) {
            write(((Collection<?>) value).toArray(), depth, json);
        } else {
            writeFields(value, depth, json);
        }
    }

    private static void writeFields(Object value, int depth, StringBuilder json) {
        String separator = "";
        json.append('{');
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                json.append(separator).append(Wire.quote(field.getName())).append(':');
                separator = ",";
                try {
                    write(field.get(value), depth - 1, json);
                } catch (IllegalAccessException hidden) {
                    json.append("null");
                }
            }
        }
        json.append('}');
    }
}
