import { readFileSync } from 'node:fs';
import { Battle, parseScenario } from '@robotwar/core';
import { loadAgent, loadRobots, type LoadOptions } from '@robotwar/programs/internal/loading';
import { playGame, randomWorld, type AgentFactory } from '@robotwar/wumpus';
import { onTestFinished } from 'vitest';
import { firstOf, type Files } from './players.ts';

/** Plays six steps with the robot Mine of the first file, far from its enemy. */
export async function battleOf(files: Files, options: LoadOptions = {}) {
  const robots = await loadRobots([firstOf(files)], options);
  onTestFinished(() => robots.dispose());
  const { types, locate } = robots;
  const scenario = parseScenario('M by N: 20 20\nsteps: 6\nMine A 1 1\nMadbot B 18 18', { types });
  await robots.prepare(scenario);
  function play() {
    const events = [...new Battle(scenario, { seed: 1, types, locate }).events()];
    return {
      said: events.flatMap((event) => (event.type === 'say' ? [event.text] : [])),
      faults: events.flatMap((event) => (event.type === 'fault' ? [event.message] : [])),
    };
  }
  return { ...play(), robots, again: play };
}

/** The agent of the first file. */
export async function agentOf(files: Files, options: LoadOptions = {}) {
  const loaded = await loadAgent(firstOf(files), options);
  onTestFinished(() => loaded.dispose());
  return loaded;
}

export function gameOf(agent: AgentFactory, seed = 1) {
  return playGame({ world: randomWorld('uci', seed), rules: 'uci', agent, seed });
}

/** For Holder's simulator. The code is on line 4. */
export const pythonAgent = (code: string) => `import os, signal, subprocess, sys, time, Action
class Agent:
    def Process(self, percept):
        ${code}
        return Action.CLIMB
`;

/** Its state's letter in /proc, or undefined if it has gone. */
export function stateOf(pid: number) {
  try {
    return /.*\) (\w)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))![1];
  } catch {
    return undefined;
  }
}
