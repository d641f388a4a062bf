package robotwar;

import java.util.HashMap;
import java.util.Map;

/** Where an agent has been, and so what it will sense there again. */
final class Trail {
    static final int UNKNOWN = -1;
    private static final int BUMP = 8, LASTING_SENSES = 7;
    /** A cell is one number, counted from the start. */
    private static final int[] STEPS = {1, 1 << 16, -1, -(1 << 16)};

    private final Map<Integer, Integer> known = new HashMap<>();
    private int cell, step, heading;

    void sense(int senses) {
        if ((senses & BUMP) == 0) cell += step;
        step = 0;
        known.put(cell, senses & LASTING_SENSES);
    }

    /** The next percept, or UNKNOWN if only the game can tell. */
    int act(String action) {
        if (action.equals("forward")) step = STEPS[heading];
        else if (action.equals("left")) heading = (heading + 1) % 4;
        else if (action.equals("right")) heading = (heading + 3) % 4;
        else return UNKNOWN;
        return known.getOrDefault(cell + step, UNKNOWN);
    }
}
