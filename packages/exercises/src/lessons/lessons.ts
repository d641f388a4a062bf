import override from '../../../../examples/lessons/robots-1-override.txt';
import superText from '../../../../examples/lessons/robots-2-super.txt';
import abstract from '../../../../examples/lessons/robots-3-abstract.txt';
import parents from '../../../../examples/lessons/robots-4-parents.txt';
import state from '../../../../examples/lessons/robots-5-state.txt';
import upgrades from '../../../../examples/lessons/robots-6-upgrades.txt';
import tactician from '../../../../examples/lessons/robots-7-tactician.txt';
import seeker from '../../../../examples/lessons/robots-8-seeker.txt';
import walls from '../../../../examples/lessons/robots-9-walls.txt';
import squad from '../../../../examples/lessons/robots-10-squad.txt';
import reflex from '../../../../examples/lessons/wumpus-1-reflex.txt';
import memory from '../../../../examples/lessons/wumpus-2-memory.txt';
import map from '../../../../examples/lessons/wumpus-3-map.txt';
import proof from '../../../../examples/lessons/wumpus-4-proof.txt';
import chances from '../../../../examples/lessons/wumpus-5-chances.txt';
import optimum from '../../../../examples/lessons/wumpus-6-optimum.txt';
import type { Exercise } from '../format/exercise.ts';
import { parseExercise } from '../format/parse-exercise.ts';

const ROBOT_CLASSES = { override, super: superText, abstract, parents, state, upgrades };
const ROBOT_TACTICS = { tactician, seeker, walls, squad };
const AGENTS = { reflex, memory, map, proof, chances, optimum };
const TEXTS = { ...ROBOT_CLASSES, ...ROBOT_TACTICS, ...AGENTS };

/** The built-in exercises by their names, in the order in which to take them. */
export const LESSONS: ReadonlyMap<string, Exercise> = new Map(
  Object.entries(TEXTS).map(([name, text]) => [name, parseExercise(text, name)]),
);
