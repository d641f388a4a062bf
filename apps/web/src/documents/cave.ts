import { parseWorld, randomWorld, type RulesName } from '@robotwar/wumpus';
import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
import type { Cave } from '@robotwar/wumpus/internal/viewing';
import type { SharedCave } from './link.ts';
import { drawSeed } from './seed.ts';

export function randomCave(rules: RulesName): Cave {
  const seed = drawSeed();
  return { world: randomWorld(rules, seed), rules, seed };
}

export function caveFromFile(file: string, text: string): Cave {
  const { world, rules } = parseWorld(text, { file });
  return { world, rules, seed: drawSeed() };
}

export function sharedCave(shared: SharedCave): Cave {
  const rules = RULES_NAMES.find((name) => name === shared.rules);
  if (rules === undefined) throw new Error('This link is damaged: its rules are unknown.');
  const { world } = parseWorld(shared.world, { file: "the link's cave", rules });
  return { world, rules, seed: shared.seed };
}
