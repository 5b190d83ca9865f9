package playgrade.host;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Stands in for every generator, and reads the game's draws. A call is handed on to the real generator while a
 * constant seed is being kept, and when Java forbids it. Methods that Java 11 lacks have no @Override.
 */
public class Dice extends Random {
    /** The real generator, while a constant seed is being kept. */
    private Object kept;
    /** The draws of all generators that were given this one's seed; null if it has them to itself. */
    private List<Double> tape;
    private int played;
    private boolean constructed;

    public Dice() {
        super(0);
        constructed = true;
    }

    public Dice(long seed) {
        this();
        sow(seed);
    }

    public static double random() {
        return Game.current.draw(0);
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new Dice());
    }

    public static UUID randomUUID() {
        long version = new Dice().nextLong() & ~0xF000L | 0x4000L;
        return new UUID(version, new Dice().nextLong() & Long.MAX_VALUE >>> 1 | Long.MIN_VALUE);
    }

    public static Dice getDefault() {
        return new Dice();
    }

    public static Dice of(String algorithm) throws ClassNotFoundException {
        call(Class.forName("java.util.random.RandomGenerator"), null, "of", Objects.requireNonNull(algorithm));
        return new Dice();
    }

    /** Stands in for RandomGeneratorFactory.create. */
    public static Dice create(Object factory) {
        return new Dice();
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (constructed) {
            sow(seed);
        }
    }

    @Override
    protected int next(int bits) {
        return nextInt() >>> (32 - bits);
    }

    @Override
    public int nextInt() {
        return kept != null ? (int) real("nextInt") : (int) ((long) (draw(0) * 0x1.0p32) + Integer.MIN_VALUE);
    }

    @Override
    public int nextInt(int bound) {
        return kept != null || bound <= 0 ? (int) real("nextInt", bound) : (int) below(bound);
    }

    public int nextInt(int origin, int bound) {
        if (kept != null || origin >= bound) {
            return (int) real("nextInt", origin, bound);
        }
        return (int) (origin + below((long) bound - origin));
    }

    /** A draw has too few bits for a long, so the low ones are stirred in. */
    @Override
    public long nextLong() {
        if (kept != null) {
            return (long) real("nextLong");
        }
        long bits = (long) (draw(0) * 0x1.0p53);
        return (bits << 11 ^ Game.mix(bits, 0) >>> 40) + Long.MIN_VALUE;
    }

    public long nextLong(long bound) {
        return kept != null || bound <= 0 ? (long) real("nextLong", bound) : below(bound);
    }

    public long nextLong(long origin, long bound) {
        if (kept != null || origin >= bound) {
            return (long) real("nextLong", origin, bound);
        }
        return bound - origin > 0 ? origin + below(bound - origin) : (long) (origin + draw(0) * ((double) bound - origin));
    }

    @Override
    public boolean nextBoolean() {
        return kept != null ? (boolean) real("nextBoolean") : below(2) == 1;
    }

    @Override
    public double nextDouble() {
        return kept != null ? (double) real("nextDouble") : draw(0);
    }

    public double nextDouble(double bound) {
        return kept != null || !isRange(0, bound) ? (double) real("nextDouble", bound) : draw(0) * bound;
    }

    public double nextDouble(double origin, double bound) {
        if (kept != null || !isRange(origin, bound)) {
            return (double) real("nextDouble", origin, bound);
        }
        return origin + draw(0) * (bound - origin);
    }

    @Override
    public float nextFloat() {
        return kept != null ? (float) real("nextFloat") : (float) draw(0);
    }

    /** The normal quantile, by Abramowitz and Stegun's formula 26.2.23. */
    @Override
    public synchronized double nextGaussian() {
        if (kept != null) {
            return (double) real("nextGaussian");
        }
        double draw = draw(0);
        double t = Math.sqrt(-2 * Math.log(Math.min(draw, 1 - draw)));
        double size = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
        return draw < 0.5 ? -size : size;
    }

    public double nextGaussian(double mean, double deviation) {
        return kept != null || deviation < 0 ? (double) real("nextGaussian", mean, deviation) : mean + deviation * nextGaussian();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        if (kept != null && bytes != null) {
            real("nextBytes", bytes);
            return;
        }
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) nextInt(256);
        }
    }

    @Override
    public IntStream ints(int origin, int bound) {
        if (kept != null || origin >= bound) {
            return (IntStream) real("ints", origin, bound);
        }
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
        if (kept != null || origin >= bound || count < 0) {
            return (IntStream) real("ints", count, origin, bound);
        }
        return LongStream.range(0, count).mapToInt(unused -> nextInt(origin, bound));
    }

    @Override
    public LongStream longs(long origin, long bound) {
        if (kept != null || origin >= bound) {
            return (LongStream) real("longs", origin, bound);
        }
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
        if (kept != null || origin >= bound || count < 0) {
            return (LongStream) real("longs", count, origin, bound);
        }
        return LongStream.range(0, count).map(unused -> nextLong(origin, bound));
    }

    /** The generator that this one stands in for. */
    Object original(long seed) {
        return new Random(seed);
    }

    private void sow(long seed) {
        Game game = Game.current;
        tape = game.noteSeed(seed);
        played = 0;
        kept = game.keepSeeds ? original(seed) : null;
    }

    private double draw(long outcomes) {
        if (tape == null) {
            return Game.current.draw(outcomes);
        }
        synchronized (tape) {
            if (played == tape.size()) {
                tape.add(Game.current.draw(outcomes));
            }
            return tape.get(played++);
        }
    }

    private long below(long outcomes) {
        return (long) (draw(outcomes) * outcomes);
    }

    private static boolean isRange(double origin, double bound) {
        return origin < bound && Double.isFinite(origin) && Double.isFinite(bound);
    }

    /** By reflection, because the generators have no type in common in Java 11, which also lacks some methods. */
    private Object real(String name, Object... arguments) {
        Object generator = kept != null ? kept : original(0);
        return call(generator.getClass(), generator, name, arguments);
    }

    private static Object call(Class<?> owner, Object receiver, String name, Object... arguments) {
        Class<?>[] types = new Class<?>[arguments.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = arguments[i].getClass();
        }
        try {
            return owner.getMethod(name, MethodType.methodType(void.class, types).unwrap().parameterArray()).invoke(receiver, arguments);
        } catch (InvocationTargetException refused) {
            if (refused.getCause() instanceof Error) {
                throw (Error) refused.getCause();
            }
            throw (RuntimeException) refused.getCause();
        } catch (ReflectiveOperationException absent) {
            throw new NoSuchMethodError(absent.getMessage());
        }
    }

    /** Stands in for ThreadLocalRandom, which cannot be subclassed. */
    public static final class Local extends Dice {
        private static final Local ONE = new Local();

        public static Local current() {
            return ONE;
        }

        @Override
        public void setSeed(long seed) {
            if (ONE != null) { // Random's constructor calls this too
                ThreadLocalRandom.current().setSeed(seed);
            }
        }

        @Override
        Object original(long seed) {
            return ThreadLocalRandom.current();
        }
    }

    /** Stands in for SplittableRandom, which cannot be subclassed. */
    public static final class Splittable extends Dice {
        public Splittable() {}

        public Splittable(long seed) {
            super(seed);
        }

        public Splittable split() {
            Splittable other = new Splittable();
            ((Dice) other).kept = super.kept == null ? null : super.real("split");
            return other;
        }

        @Override
        Object original(long seed) {
            return new SplittableRandom(seed);
        }
    }

    /** Stands in for SecureRandom, whose seed only adds to its randomness. The real one is slow to make. */
    public static class Secure extends Dice {
        private SecureRandom named;

        public Secure() {}

        public Secure(byte[] seed) {}

        private Secure(SecureRandom named) {
            this.named = named;
        }

        public static Secure getInstanceStrong() {
            return new Secure();
        }

        public static Secure getInstance(String algorithm) throws NoSuchAlgorithmException {
            // Each system has a generator of its own, and a program that names one works there.
            return algorithm != null && algorithm.matches("Windows-PRNG|NativePRNG.*")
                    ? new Secure()
                    : new Secure(SecureRandom.getInstance(algorithm));
        }

        public static Secure getInstance(String algorithm, String provider) throws NoSuchAlgorithmException, NoSuchProviderException {
            return new Secure(SecureRandom.getInstance(algorithm, provider));
        }

        public static Secure getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
            return new Secure(SecureRandom.getInstance(algorithm, provider));
        }

        public static byte[] getSeed(int size) {
            return new Secure().generateSeed(size);
        }

        public byte[] generateSeed(int size) {
            if (size < 0) {
                return named().generateSeed(size);
            }
            byte[] seed = new byte[size];
            nextBytes(seed);
            return seed;
        }

        public String getAlgorithm() {
            return named().getAlgorithm();
        }

        public Provider getProvider() {
            return named().getProvider();
        }

        @Override
        public synchronized void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}

        @Override
        public String toString() {
            return named().toString();
        }

        private SecureRandom named() {
            named = named != null ? named : new SecureRandom();
            return named;
        }
    }
}
