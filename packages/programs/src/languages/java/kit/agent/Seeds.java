package robotwar;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Makes Java's random numbers depend on the world's seed alone. */
public final class Seeds {
    private static SplittableRandom seeds;
    private static final Random MATH;
    private static final Random SHUFFLE;
    private static final Field THREAD_SEED = field("java.lang.Thread", "threadLocalRandomSeed");

    static {
        // Each makes its generator when it is first used.
        Math.random();
        Collections.shuffle(new ArrayList<Object>());
        ThreadLocalRandom.current();
        MATH = generator("java.lang.Math$RandomNumberGeneratorHolder", "randomNumberGenerator");
        SHUFFLE = generator("java.util.Collections", "r");
    }

    /** The seed of a generator that the user's code gives none. */
    public static long next() {
        return seeds.nextLong();
    }

    static void reset(long seed) throws IllegalAccessException {
        seeds = new SplittableRandom(seed);
        MATH.setSeed(next());
        SHUFFLE.setSeed(next());
        THREAD_SEED.setLong(Thread.currentThread(), next());
    }

    private static Field field(String owner, String name) {
        try {
            Field field = Class.forName(owner).getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException("this Java's random numbers cannot be seeded", error);
        }
    }

    private static Random generator(String owner, String name) {
        try {
            return (Random) field(owner, name).get(null);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }
}
