package playgrade.host;

import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.Executors;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program can change for the whole JVM, and so has to be put back before each game. */
public final class Settings {
    private static int threadsBefore;
    private static int poolsBefore;

    private final Properties properties;
    private final boolean logs;
    private final boolean namesThreads;

    /** {@code habits} says what the program's classes name, so that most games have nothing to put back. */
    Settings(String habits) {
        properties = habits.contains("defaults") ? (Properties) System.getProperties().clone() : null;
        logs = habits.contains("logging");
        namesThreads = habits.contains("names");
    }

    /** Before a call whose effect cannot be undone. The next game gets another process. */
    public static void lasting() {
        Game.current.spent = true;
    }

    /** Stands in for Thread.getName. Java numbers its threads and pools from the start of the process. */
    public static String nameOf(Thread thread) {
        Matcher numbered = Numbered.NAME.matcher(thread.getName());
        if (!numbered.matches()) {
            return thread.getName();
        }
        int number = Integer.parseInt(numbered.group(2)) - (numbered.group(3) == null ? threadsBefore : poolsBefore);
        boolean isOwn = number < 0 || Game.current.ownNames.contains(thread.getName());
        return isOwn ? thread.getName() : numbered.group(1) + number + (numbered.group(3) == null ? "" : numbered.group(3));
    }

    /** Before a thread is given a name by the program. */
    public static void named(Object name) {
        Game.current.ownNames.add(String.valueOf(name));
    }

    void restore() throws IOException {
        Thread.setDefaultUncaughtExceptionHandler(null);
        if (properties != null) {
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(Locale.US);
            TimeZone.setDefault(null);
        }
        if (logs) {
            Logging.restore();
        }
        if (namesThreads) {
            threadsBefore = Numbered.of(new Thread()) + 1;
            poolsBefore = Numbered.of(Executors.defaultThreadFactory().newThread(null));
        }
    }

    private static final class Numbered {
        static final Pattern NAME = Pattern.compile("(Thread-(?=\\d+$)|pool-(?=\\d+-))(\\d{1,9})(-thread-\\d+)?");

        static int of(Thread thread) {
            return Integer.parseInt(thread.getName().split("-")[1]);
        }
    }

    private static final class Logging {
        static void restore() throws IOException {
            LogManager manager = LogManager.getLogManager();
            manager.readConfiguration();
            for (String name : Collections.list(manager.getLoggerNames())) {
                Logger logger = Logger.getLogger(name);
                logger.setUseParentHandlers(true);
                logger.setFilter(null);
            }
        }
    }
}
