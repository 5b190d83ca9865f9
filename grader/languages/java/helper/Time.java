package playgrade.host;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/** What every reading of the time is redirected to. */
public final class Time {
    public static long nanoTime() {
        return Game.current.clock.look();
    }

    public static long currentTimeMillis() {
        return nanoTime() / Clock.MILLI;
    }

    public static java.time.Clock system(ZoneId zone) {
        return new Zoned(Objects.requireNonNull(zone, "zone"));
    }

    public static java.time.Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static java.time.Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static java.time.Clock tickMillis(ZoneId zone) {
        return java.time.Clock.tick(system(zone), Duration.ofMillis(1));
    }

    public static java.time.Clock tickSeconds(ZoneId zone) {
        return java.time.Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    public static java.time.Clock tickMinutes(ZoneId zone) {
        return java.time.Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    public static Calendar getInstance() {
        return set(Calendar.getInstance());
    }

    public static Calendar getInstance(TimeZone zone) {
        return set(Calendar.getInstance(zone));
    }

    public static Calendar getInstance(Locale locale) {
        return set(Calendar.getInstance(locale));
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return set(Calendar.getInstance(zone, locale));
    }

    private static Calendar set(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    /** Stands in for {@code new Date()}. */
    public static class Now extends Date {
        public Now() {
            super(currentTimeMillis());
        }
    }

    /** Stands in for a new GregorianCalendar that is given no date. */
    public static class Today extends GregorianCalendar {
        public Today() {
            Time.set(this);
        }

        public Today(TimeZone zone) {
            super(zone);
            Time.set(this);
        }

        public Today(Locale locale) {
            super(locale);
            Time.set(this);
        }

        public Today(TimeZone zone, Locale locale) {
            super(zone, locale);
            Time.set(this);
        }
    }

    private static final class Zoned extends java.time.Clock {
        private final ZoneId zone;

        Zoned(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public java.time.Clock withZone(ZoneId other) {
            return system(other);
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochSecond(0, nanoTime());
        }

        @Override
        public String toString() {
            return java.time.Clock.system(zone).toString();
        }
    }
}
