package playgrade.host;

/** Messages name the classes that the program wrote of, and not ours that stand in for them. */
final class Names {
    private static final String OURS = "playgrade.host.";
    /** A shorter text is no message of Java's, and most of what is printed is spared the search. */
    private static final int SHORTEST = 40;
    private static final String[] ORIGINALS = {
        "QuickScanner", "java.util.Scanner",
        "Dice$Local", "java.util.concurrent.ThreadLocalRandom",
        "Dice$Splittable", "java.util.SplittableRandom",
        "Dice$Secure", "java.security.SecureRandom",
        "Dice", "java.util.Random",
        "Timer", "java.util.Timer",
        "Time$Now", "java.util.Date",
        "Time$Today", "java.util.GregorianCalendar",
        "Scheduler", "java.util.concurrent.ScheduledThreadPoolExecutor",
    };

    static String unmasked(String text) {
        if (text.length() > SHORTEST && text.contains(OURS)) {
            for (int i = 0; i < ORIGINALS.length; i += 2) {
                text = text.replace(OURS + ORIGINALS[i], ORIGINALS[i + 1]);
            }
        }
        return text;
    }
}
