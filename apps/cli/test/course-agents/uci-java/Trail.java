import java.util.*;

class Trail {
    private final int[] dx = {1, 0, -1, 0}, dy = {0, 1, 0, -1};
    private final Set<Integer> visited = new HashSet<>(Arrays.asList(0));
    private int x, y;

    int newWay() {
        for (int way = 0; way < 4; way++) {
            int nextX = x + dx[way], nextY = y + dy[way];
            if (nextX >= 0 && nextY >= 0 && !visited.contains(100 * nextX + nextY)) return way;
        }
        return -1;
    }

    void walk(int way, int steps) {
        x += steps * dx[way];
        y += steps * dy[way];
        visited.add(100 * x + y);
    }
}
