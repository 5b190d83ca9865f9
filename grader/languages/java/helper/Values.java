package playgrade.host;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads a plan's values (see grader/play/wire.py), and converts them to the types that a method takes. */
final class Values {
    /** How far the conversions so far have strayed from the likeliest types. It chooses between overloads. */
    int distance;

    /** The value cannot be of the type wanted. */
    static final class Misfit extends Exception {
        Misfit() {
            super(null, null, false, false);
        }
    }

    static List<?> parseList(String field) {
        return (List<?>) parse(Arrays.asList(field.split(" ")).iterator());
    }

    private static Object parse(Iterator<String> tokens) {
        String token = tokens.next();
        String rest = token.substring(1);
        switch (token.charAt(0)) {
            case 'n':
                return null;
            case 't':
            case 'f':
                return token.equals("t");
            case 'i':
                return new BigInteger(rest);
            case 'd':
                return Double.valueOf(rest);
            case 's':
                return Wire.text(rest);
            case 'l':
                List<Object> list = new ArrayList<>();
                for (int left = Integer.parseInt(rest); left > 0; left--) {
                    list.add(parse(tokens));
                }
                return list;
            default:
                Map<Object, Object> map = new LinkedHashMap<>();
                for (int left = Integer.parseInt(rest); left > 0; left--) {
                    map.put(parse(tokens), parse(tokens));
                }
                return map;
        }
    }

    Object convert(Object value, Type wanted) throws Misfit {
        Class<?> type = erased(wanted);
        if (value == null && !type.isPrimitive()) {
            return null;
        } else if (value instanceof List) {
            return type.isArray() ? array((List<?>) value, wanted) : collection((List<?>) value, wanted);
        } else if (value instanceof Map) {
            return map((Map<?, ?>) value, wanted);
        } else if (value instanceof BigInteger) {
            return first(type, wholeNumbers((BigInteger) value));
        } else if (value instanceof Double) {
            Double number = (Double) value;
            return first(type, number, number.floatValue(), Double.isFinite(number) ? BigDecimal.valueOf(number) : null);
        } else if (value instanceof String) {
            String text = (String) value;
            Character letter = text.length() == 1 ? Character.valueOf(text.charAt(0)) : null;
            return first(type, text, letter, constant(type, text), new StringBuilder(text), text.toCharArray());
        }
        return first(type, value);
    }

    /** The first of the forms that the type can hold. A null is a form that the value does not have. */
    private Object first(Class<?> type, Object... forms) throws Misfit {
        Class<?> boxed = type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0).getClass() : type;
        for (int i = 0; i < forms.length; i++) {
            if (boxed.isInstance(forms[i])) {
                distance += i + (type == Object.class ? forms.length : 0);
                return forms[i];
            }
        }
        throw new Misfit();
    }

    private static Object[] wholeNumbers(BigInteger number) {
        int bits = number.bitLength();
        return new Object[] {
            bits < 32 ? Integer.valueOf(number.intValue()) : null,
            bits < 64 ? Long.valueOf(number.longValue()) : null,
            number,
            number.doubleValue(),
            number.floatValue(),
            bits < 16 ? Short.valueOf(number.shortValue()) : null,
            bits < 8 ? Byte.valueOf(number.byteValue()) : null,
            new BigDecimal(number),
        };
    }

    private static Object constant(Class<?> type, String name) {
        Object found = null;
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            String own = ((Enum<?>) constant).name();
            found = own.equals(name) || found == null && own.equalsIgnoreCase(name) ? constant : found;
        }
        return found;
    }

    private Object array(List<?> items, Type wanted) throws Misfit {
        Class<?> erased = erased(wanted).getComponentType();
        Type item = wanted instanceof GenericArrayType ? ((GenericArrayType) wanted).getGenericComponentType() : erased;
        Object array = Array.newInstance(erased, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, convert(items.get(i), item));
        }
        return array;
    }

    @SuppressWarnings("unchecked")
    private Object collection(List<?> items, Type wanted) throws Misfit {
        Collection<Object> made = (Collection<Object>) first(erased(wanted), new ArrayList<>(), new LinkedList<>(),
                new LinkedHashSet<>(), new TreeSet<>(), new ArrayDeque<>(), new Stack<>(), new PriorityQueue<>());
        for (Object item : items) {
            made.add(convert(item, argument(wanted, 0)));
        }
        return made;
    }

    @SuppressWarnings("unchecked")
    private Object map(Map<?, ?> entries, Type wanted) throws Misfit {
        Map<Object, Object> made = (Map<Object, Object>) first(erased(wanted), new LinkedHashMap<>(), new TreeMap<>());
        Type keys = argument(wanted, 0);
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            String key = (String) entry.getKey(); // JSON has no other kind
            boolean isNumber = Number.class.isAssignableFrom(erased(keys)) && key.matches("-?\\d+");
            made.put(convert(isNumber ? new BigInteger(key) : key, keys), convert(entry.getValue(), argument(wanted, 1)));
        }
        return made;
    }

    private static Type argument(Type generic, int index) {
        Type[] arguments = generic instanceof ParameterizedType ? ((ParameterizedType) generic).getActualTypeArguments() : new Type[0];
        return index < arguments.length ? arguments[index] : Object.class;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof TypeVariable) {
            return erased(((TypeVariable<?>) type).getBounds()[0]);
        }
        return (Class<?>) type;
    }
}
