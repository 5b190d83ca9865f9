package playgrade.host;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for Set.of and Map.of, whose order changes with every JVM. These keep the order given. */
public final class Ordered {
    public static Set<?> setOf(Object[] elements) {
        Set<Object> set = new LinkedHashSet<>();
        for (Object element : elements) {
            if (!set.add(Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return Collections.unmodifiableSet(set);
    }

    public static Set<?> setCopy(Collection<?> elements) {
        return setOf(new LinkedHashSet<>(elements).toArray());
    }

    public static Collector<Object, ?, Set<?>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.toList(), Ordered::setCopy);
    }

    /** Keys and values take turns. */
    public static Map<?, ?> mapOf(Object[] items) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < items.length; i += 2) {
            if (map.put(Objects.requireNonNull(items[i]), Objects.requireNonNull(items[i + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + items[i]);
            }
        }
        return Collections.unmodifiableMap(map);
    }

    public static Map<?, ?> ofEntries(Map.Entry<?, ?>[] entries) {
        Object[] items = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            items[2 * i] = entries[i].getKey();
            items[2 * i + 1] = entries[i].getValue();
        }
        return mapOf(items);
    }

    public static Map<?, ?> mapCopy(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }
}
