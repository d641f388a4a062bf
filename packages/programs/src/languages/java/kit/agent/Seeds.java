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

    /** The seed of a generator that the user's code gives none. */
    public static long next() {
        return seeds.nextLong();
    }

    static void reset(long seed) throws ReflectiveOperationException {
        // Each makes its generator when it is first used.
        Math.random();
        Collections.shuffle(new ArrayList<Object>());
        ThreadLocalRandom.current();
        seeds = new SplittableRandom(seed);
        Class<?> math = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
        ((Random) field(math, "randomNumberGenerator").get(null)).setSeed(next());
        ((Random) field(Collections.class, "r").get(null)).setSeed(next());
        field(Thread.class, "threadLocalRandomSeed").setLong(Thread.currentThread(), next());
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
