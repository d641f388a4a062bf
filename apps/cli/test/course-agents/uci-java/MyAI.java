import java.util.*;

public class MyAI extends Agent {
    private final Trail trail = new Trail();
    private final Deque<Integer> path = new ArrayDeque<>();
    private int facing;
    private boolean hasGold, hasShot, heardScream;

    public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
        if (bump) trail.walk(path.pop(), -1);
        heardScream |= scream;
        hasGold |= glitter;
        if (glitter) return Action.GRAB;
        if (stench && !hasShot) {
            hasShot = true;
            return Action.SHOOT;
        }
        int way = !hasGold && !breeze && (!stench || heardScream) ? trail.newWay() : -1;
        if (way < 0 && path.isEmpty()) return Action.CLIMB;
        int turn = ((way < 0 ? path.peek() + 2 : way) - facing + 4) % 4;
        if (turn != 0) {
            facing = (facing + (turn == 1 ? 1 : 3)) % 4;
            return turn == 1 ? Action.TURN_LEFT : Action.TURN_RIGHT;
        }
        if (way < 0) path.pop();
        else path.push(way);
        trail.walk(facing, 1);
        return Action.FORWARD;
    }
}
