package playgrade.host;

import java.util.Locale;

/** Formatting in no locale gives what the American one does, and spares loading its data: the cost of many games. */
public final class Formats {
    /** Stands in for String.format and String.formatted. */
    public static String format(String format, Object[] values) {
        return String.format(locale(), format, values);
    }

    static Locale locale() {
        Locale locale = Locale.getDefault(Locale.Category.FORMAT);
        return locale.equals(Locale.US) ? null : locale;
    }
}
