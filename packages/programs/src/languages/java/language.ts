import type { Language } from '../language.ts';

const agentStarter = (name: string): string => `import java.util.Random;

// robotwar provides Agent. It is the base class of UC Irvine's shell, whose rules this plays.
// Each game has a new object.
public class ${name} extends Agent {
    private final Random random = new Random();
    private boolean hasGold = false;

    // Returns Action.FORWARD, TURN_LEFT, TURN_RIGHT, GRAB, SHOOT or CLIMB.
    @Override
    public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
        if (glitter) {
            System.out.println("Gold!");
            hasGold = true;
            return Action.GRAB;
        }
        // Climbing works only at the start. Idea: remember the way back.
        if (hasGold && random.nextInt(3) == 0) return Action.CLIMB;
        // A breeze means a pit next door, and a stench the Wumpus.
        // Idea: keep a map of the cells that are known to be safe, and walk only on those.
        if (!bump && random.nextBoolean()) return Action.FORWARD;
        return random.nextBoolean() ? Action.TURN_LEFT : Action.TURN_RIGHT;
    }
}
`;

export const java: Language = {
  title: 'Java',
  flag: 'java',
  endings: ['.java'],
  taken: /^(Agent|Action|Random|System|Override|Object|String)$/,
  starters: [{ kind: 'agent', text: agentStarter }],
  toolchain: () => import('./toolchain.ts'),
};
