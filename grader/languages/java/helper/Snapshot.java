package playgrade.host;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A value of the program's as JSON: arrays and collections are lists, enums their names, objects their fields. */
final class Snapshot {
    private final StringBuilder json = new StringBuilder();
    private final int widest;
    private final int longestText;
    private final int mostCharacters;

    private Snapshot(int widest, int longestText, int mostCharacters) {
        this.widest = widest;
        this.longestText = longestText;
        this.mostCharacters = mostCharacters;
    }

    /** For a watched method, which may be called many times in a game. */
    static String brief(Object value) {
        return new Snapshot(128, 2000, 32_768).write(value, 5).toString();
    }

    /** For the one call that a game is about. */
    static String whole(Object value) {
        return new Snapshot(100_000, 100_000, 2_000_000).write(value, 21).toString();
    }

    private StringBuilder write(Object value, int depth) {
        boolean students = value != null && value.getClass().getClassLoader() instanceof StudentLoader;
        if (value instanceof Enum) {
            return json.append(Wire.quote(((Enum<?>) value).name()));
        } else if (!students && (value instanceof Number || value instanceof Boolean)) {
            return json.append(value);
        } else if (value == null || json.length() > mostCharacters) {
            return json.append("null");
        } else if (!students && value instanceof CharSequence || value instanceof Character) {
            return json.append(Wire.quote(value.toString(), longestText));
        } else if (depth == 0) {
            return json.append("null");
        } else if (value instanceof Optional) {
            return write(((Optional<?>) value).orElse(null), depth - 1);
        } else if (value.getClass().isArray()) {
            return writeItems(value, depth);
        } else if (!students && value instanceof Collection) {
            return writeItems(((Collection<?>) value).toArray(), depth);
        }
        return writeEntries(!students && value instanceof Map ? (Map<?, ?>) value : fieldsOf(value), depth);
    }

    private StringBuilder writeItems(Object array, int depth) {
        json.append('[');
        for (int i = 0; i < Math.min(Array.getLength(array), widest); i++) {
            json.append(i == 0 ? "" : ",");
            write(Array.get(array, i), depth - 1);
        }
        return json.append(']');
    }

    private StringBuilder writeEntries(Map<?, ?> entries, int depth) {
        int count = 0;
        json.append('{');
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            if (count == widest || json.length() > mostCharacters) {
                break;
            }
            json.append(count++ == 0 ? "" : ",").append(Wire.quote(String.valueOf(entry.getKey()))).append(':');
            write(entry.getValue(), depth - 1);
        }
        return json.append('}');
    }

    private static Map<String, Object> fieldsOf(Object value) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    try {
                        fields.putIfAbsent(field.getName(), field.get(value));
                    } catch (IllegalAccessException hidden) {
                        fields.put(field.getName(), null);
                    }
                }
            }
        }
        return fields;
    }
}
