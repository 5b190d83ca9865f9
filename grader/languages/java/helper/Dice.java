package playgrade.host;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for every generator, and reads the game's draws. Methods that Java 11 lacks have no @Override. */
public class Dice extends Random {
    /** The real generator, while a constant seed is being kept. */
    private Random own;
    private boolean constructed;

    public Dice() {
        super(0);
        constructed = true;
    }

    public Dice(long seed) {
        this();
        setSeed(seed);
    }

    public static double random() {
        return Game.current.draw(0);
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new Dice());
    }

    public static UUID randomUUID() {
        return new UUID(new Dice().nextLong(), new Dice().nextLong());
    }

    public static Dice getDefault() {
        return new Dice();
    }

    public static Dice of(String algorithm) {
        return new Dice();
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (constructed) {
            Game.current.noteSeed(seed);
            own = Game.current.keepSeeds ? new Random(seed) : null;
        }
    }

    @Override
    protected int next(int bits) {
        return nextInt() >>> (32 - bits);
    }

    @Override
    public int nextInt() {
        return own != null ? own.nextInt() : (int) ((long) (random() * 0x1.0p32) + Integer.MIN_VALUE);
    }

    @Override
    public int nextInt(int bound) {
        require(bound > 0, "bound must be positive");
        return own != null ? own.nextInt(bound) : (int) below(bound);
    }

    public int nextInt(int origin, int bound) {
        require(origin < bound, "bound must be greater than origin");
        return own != null ? own.ints(1, origin, bound).sum() : (int) (origin + below((long) bound - origin));
    }

    /** A draw has too few bits for a long, so the low ones are stirred in. */
    @Override
    public long nextLong() {
        if (own != null) {
            return own.nextLong();
        }
        long bits = (long) (random() * 0x1.0p53);
        return (bits << 11 ^ Game.mix(bits, 0) >>> 40) + Long.MIN_VALUE;
    }

    public long nextLong(long bound) {
        require(bound > 0, "bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        require(origin < bound, "bound must be greater than origin");
        return own != null ? own.longs(1, origin, bound).sum() : origin + below(bound - origin);
    }

    @Override
    public boolean nextBoolean() {
        return own != null ? own.nextBoolean() : below(2) == 1;
    }

    @Override
    public double nextDouble() {
        return own != null ? own.nextDouble() : random();
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        require(origin < bound, "bound must be greater than origin");
        return origin + nextDouble() * (bound - origin);
    }

    @Override
    public float nextFloat() {
        return own != null ? own.nextFloat() : (float) random();
    }

    /** The normal quantile, by Abramowitz and Stegun's formula 26.2.23. */
    @Override
    public synchronized double nextGaussian() {
        if (own != null) {
            return own.nextGaussian();
        }
        double draw = random();
        double t = Math.sqrt(-2 * Math.log(Math.min(draw, 1 - draw)));
        double size = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
        return draw < 0.5 ? -size : size;
    }

    public double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) nextInt(256);
        }
    }

    @Override
    public IntStream ints(int origin, int bound) {
        require(origin < bound, "bound must be greater than origin");
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
        return ints(origin, bound).limit(count);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        require(origin < bound, "bound must be greater than origin");
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
        return longs(origin, bound).limit(count);
    }

    private static long below(long outcomes) {
        return (long) (Game.current.draw(outcomes) * outcomes);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Stands in for ThreadLocalRandom and SplittableRandom, which cannot be subclassed. */
    public static final class Local extends Dice {
        public Local() {}

        public Local(long seed) {
            super(seed);
        }

        public static Local current() {
            return new Local();
        }

        public Local split() {
            return this;
        }
    }

    /** Stands in for SecureRandom, whose seed only adds to its randomness. */
    public static class Secure extends Dice {
        public Secure() {}

        public Secure(byte[] seed) {}

        public static Secure getInstanceStrong() {
            return new Secure();
        }

        public static Secure getInstance(String algorithm) {
            return new Secure();
        }

        public static byte[] getSeed(int size) {
            return new Secure().generateSeed(size);
        }

        public byte[] generateSeed(int size) {
            byte[] seed = new byte[size];
            nextBytes(seed);
            return seed;
        }

        @Override
        public synchronized void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}
    }
}
