import { folderWith } from '../../../test/folders.ts';

export const env = { ROBOTWAR_TIMEOUT: '0.3' };
export const RUN = 'run a.txt --robot Mine.ts --seed 1 --json'.split(' ');
export const TOURNAMENT =
  'tournament Mine.ts RoboCop Madbot --no-sandbox --rounds 2 --seed 1 --json'.split(' ');

/** The top-level code is on line 2, and the robot's on line 4. */
export const folderFor = (turn: string, top = '') =>
  folderWith({
    'a.txt': 'M by N: 9 9\nsteps: 20\nMine A 0 0\nMadbot B 8 8',
    'Mine.ts': `import { Madbot } from '@robotwar/core';
      ${top}
      export class Mine extends Madbot { onFire() {
        ${turn}
      } }`,
  });
