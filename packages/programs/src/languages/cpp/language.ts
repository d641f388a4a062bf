import type { Language } from '../language.ts';
import {
  cppAgentStarter,
  cppGenericStarter,
  cppRobotStarter,
  writeRobotHeader,
} from './starters.ts';

export const cpp: Language = {
  title: 'C++',
  flag: 'cpp',
  endings: ['.cpp', '.cc'],
  taken:
    /^((Moving|Seeing|Shooting|Stepping|Thinking|Equipped)?Robot|(Moving|Seeing|Shooting|Robot)Upgrade|Upgrades|RobotType|Weapon|Offset|SeenCell|KnownEnemy|View|Line|Use|Agent|Action|NEIGHBOURS|ANYWHERE|NULL|EOF|FILE)$/,
  starters: [
    { kind: 'robot', text: cppRobotStarter, beside: writeRobotHeader },
    { kind: 'robot', generic: true, text: cppGenericStarter, beside: writeRobotHeader },
    { kind: 'agent', text: cppAgentStarter },
  ],
  toolchain: () => import('./toolchain.ts'),
};
