import overrideText from '../../../../examples/lessons/robots-1-override.txt';
import superText from '../../../../examples/lessons/robots-2-super.txt';
import abstractText from '../../../../examples/lessons/robots-3-abstract.txt';
import parentsText from '../../../../examples/lessons/robots-4-parents.txt';
import stateText from '../../../../examples/lessons/robots-5-state.txt';
import upgradesText from '../../../../examples/lessons/robots-6-upgrades.txt';
import tacticianText from '../../../../examples/lessons/robots-7-tactician.txt';
import seekerText from '../../../../examples/lessons/robots-8-seeker.txt';
import wallsText from '../../../../examples/lessons/robots-9-walls.txt';
import squadText from '../../../../examples/lessons/robots-10-squad.txt';
import reflexText from '../../../../examples/lessons/wumpus-1-reflex.txt';
import memoryText from '../../../../examples/lessons/wumpus-2-memory.txt';
import mapText from '../../../../examples/lessons/wumpus-3-map.txt';
import proofText from '../../../../examples/lessons/wumpus-4-proof.txt';
import chancesText from '../../../../examples/lessons/wumpus-5-chances.txt';
import optimumText from '../../../../examples/lessons/wumpus-6-optimum.txt';
import type { Exercise } from '../format/exercise.ts';
import { parseExercise } from '../format/parse-exercise.ts';

const TEXTS = {
  override: overrideText,
  super: superText,
  abstract: abstractText,
  parents: parentsText,
  state: stateText,
  upgrades: upgradesText,
  tactician: tacticianText,
  seeker: seekerText,
  walls: wallsText,
  squad: squadText,
  reflex: reflexText,
  memory: memoryText,
  map: mapText,
  proof: proofText,
  chances: chancesText,
  optimum: optimumText,
};

/** The built-in exercises by their names, in the order in which to take them. */
export const LESSONS: ReadonlyMap<string, Exercise> = new Map(
  Object.entries(TEXTS).map(([name, text]) => [name, parseExercise(text, name)]),
);
