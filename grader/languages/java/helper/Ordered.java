package playgrade.host;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for Set.of and Map.of, whose order changes with every JVM. The real ones answer, in the order given. */
public final class Ordered {
    public static Set<Object> setOf(Object[] elements) {
        Set<Object> real = elements.length == 1 ? Set.of(elements[0]) : elements.length == 2 ? Set.of(elements[0], elements[1]) : Set.of(elements);
        return Collections.unmodifiableSet(new SteadySet<>(real, List.of(elements)));
    }

    public static Set<Object> setCopy(Collection<?> elements) {
        return setOf(new LinkedHashSet<>(elements).toArray());
    }

    public static Collector<Object, ?, Set<?>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.toUnmodifiableList(), Ordered::setCopy);
    }

    /** Keys and values take turns. */
    public static Map<?, ?> mapOf(Object[] items) {
        Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[items.length / 2];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = Map.entry(items[2 * i], items[2 * i + 1]);
        }
        return ofEntries(entries);
    }

    public static Map<?, ?> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> real = Map.ofEntries(entries);
        Object[] order = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            order[2 * i] = entries[i].getKey();
            order[2 * i + 1] = entries[i].getValue();
        }
        return Collections.unmodifiableMap(new SteadyMap(real, order));
    }

    public static Map<?, ?> mapCopy(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    public static Collector<Object, ?, Map<?, ?>> toUnmodifiableMap(Function<Object, Object> key, Function<Object, Object> value) {
        return Collectors.collectingAndThen(Collectors.toMap(key, value), Ordered::mapCopy);
    }

    public static Collector<Object, ?, Map<?, ?>> toUnmodifiableMap(
            Function<Object, Object> key, Function<Object, Object> value, BinaryOperator<Object> merge) {
        return Collectors.collectingAndThen(Collectors.toMap(key, value, merge, HashMap::new), Ordered::mapCopy);
    }

    private static final class SteadySet<T> extends AbstractSet<T> implements Serializable {
        private final Set<?> real;
        private final List<T> order;

        SteadySet(Set<?> real, List<T> order) {
            this.real = real;
            this.order = order;
        }

        @Override
        public boolean contains(Object element) {
            return real.contains(element);
        }

        @Override
        public Iterator<T> iterator() {
            return order.iterator();
        }

        @Override
        public int size() {
            return order.size();
        }
    }

    private static final class SteadyMap extends AbstractMap<Object, Object> implements Serializable {
        private final Map<Object, Object> real;
        private final Object[] order;

        SteadyMap(Map<Object, Object> real, Object[] order) {
            this.real = real;
            this.order = order;
        }

        @Override
        public Object get(Object key) {
            return real.get(key);
        }

        @Override
        public boolean containsKey(Object key) {
            return real.containsKey(key);
        }

        @Override
        public boolean containsValue(Object value) {
            return real.containsValue(value);
        }

        @Override
        public int size() {
            return real.size();
        }

        @Override
        @SuppressWarnings("unchecked")
        public Set<Entry<Object, Object>> entrySet() {
            Entry<Object, Object>[] entries = (Entry<Object, Object>[]) new Entry<?, ?>[size()];
            for (int i = 0; i < entries.length; i++) {
                entries[i] = Map.entry(order[2 * i], order[2 * i + 1]);
            }
            return new SteadySet<>(real.entrySet(), Arrays.asList(entries));
        }
    }
}
