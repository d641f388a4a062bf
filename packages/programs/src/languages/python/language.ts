import type { Language } from '../language.ts';
import { pythonAgentStarter, pythonGenericStarter, pythonRobotStarter } from './starters.ts';

export const python: Language = {
  title: 'Python',
  flag: 'python',
  endings: ['.py'],
  taken: /^((Moving|Seeing|Shooting)Robot|Weapon|Action|Percept|Orientation|None|True|False)$/,
  starters: [
    { kind: 'robot', text: pythonRobotStarter },
    { kind: 'robot', generic: true, text: pythonGenericStarter },
    { kind: 'agent', text: pythonAgentStarter },
  ],
  toolchain: () => import('./toolchain.ts'),
};
