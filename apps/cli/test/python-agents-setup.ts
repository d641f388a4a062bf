import { folderWith } from '../../../test/folders.ts';
import { runAgent, UCI_WORLD } from './agent-games.ts';

export const thinking = (code: string) => `import os, random, Action
class Agent:
    def Process(self, percept):
        ${code}
`;

/** The code is on line 4. */
export const myAI = (code: string, top = '') => `from Agent import Agent; ${top}
class MyAI(Agent):
    def getAction(self, stench, breeze, glitter, bump, scream):
        ${code}
        return Agent.Action.CLIMB
`;

export async function outputOf(code: string, agent = 'MyAI.py') {
  const cwd = folderWith({ 'MyAI.py': code, 'world.txt': UCI_WORLD });
  const { stdout, stderr } = await runAgent(agent, cwd);
  return stderr + stdout;
}
