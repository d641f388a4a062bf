import type { Language } from '../language.ts';
import { javaAgentStarter } from './starters.ts';

export const java: Language = {
  title: 'Java',
  flag: 'java',
  endings: ['.java'],
  taken: /^(Agent|Action|Random|System|Override|Object|String)$/,
  starters: [{ kind: 'agent', text: javaAgentStarter }],
  toolchain: () => import('./toolchain.ts'),
};
