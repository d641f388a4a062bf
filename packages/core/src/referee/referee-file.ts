import type { Scenario } from '../model/scenario.ts';
import { looksLikeReplay, readReplay, type Replay } from '../replay/replay.ts';
import { checkScenario } from '../scenario/parse-scenario.ts';
import { GenericRobot } from '../robots/robot-api.ts';
import { decodeText, linesOf } from '../support/decode.ts';
import { InputError } from '../support/diagnostics.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { sourceLines } from '../support/source-lines.ts';
import { BattleTracer } from './battle-trace.ts';
import type { RefereeReport } from './findings.ts';
import type { Reading } from './readings.ts';
import { Referee, type RefereeOptions } from './referee.ts';
import { typeNamed } from './robot-types.ts';
import { readTrace, traceEvent } from './trace.ts';

const OUR_READING: Reading = { origin: '0', step: 'round', end: 'alive', destruct: 'life' };

/** Checks a replay's lines. One that was cut off has the finding of a trace without `@end`. */
export function refereeReplay(
  lines: Iterable<string>,
  options: RefereeOptions,
): { report: RefereeReport; replay: Replay } {
  let line = 0;
  function* counting(): Generator<string> {
    for (const text of lines) {
      line++;
      yield text;
    }
  }
  const replay = readReplay(counting(), { file: options.file });
  const { rules } = replay.header;
  const { scenario = replay.header.scenario } = options;
  const reading = { ...OUR_READING, lives: String(rules.lives), ...options.reading };
  const referee = new Referee({ ...options, scenario, reading }, 'replay');
  const tracer = new BattleTracer(replay.header);
  for (const words of tracer.start()) referee.add(traceEvent(words, line));
  for (const event of replay.events())
    for (const words of tracer.add(event)) referee.add(traceEvent(words, line));
  return { report: referee.report(), replay };
}

/**
 * Checks a simulator's trace against the assignment's rules. It takes text, bytes or lines; lines
 * are read as a stream. A replay's text or bytes are checked too. Throws an `InputError` for a
 * garbled trace.
 */
export function refereeTrace(
  source: string | Uint8Array | Iterable<string>,
  options: RefereeOptions = {},
): RefereeReport {
  warnOfUnknownOptions('refereeTrace', options, ['file', 'scenario', 'reading']);
  const isWhole = typeof source === 'string' || source instanceof Uint8Array;
  const text = isWhole ? decodeText(source) : '';
  const lines = isWhole ? linesOf(text) : source;
  if (looksLikeReplay(text)) return refereeReplay(lines, options).report;
  const referee = new Referee(options);
  for (const event of readTrace(lines, options.file ?? 'trace')) referee.add(event);
  return referee.report();
}

/**
 * The scenario that a simulator was given. It may name the author's own types, and have positions
 * that fit only another reading than ours.
 */
export function readGivenScenario(source: Uint8Array, file: string): Scenario {
  const added = [...sourceLines(decodeText(source))]
    .filter(({ words }) => words.length === 4 && /^(\d+|random)$/i.test(words[2]!.text))
    .map(({ words }) => words[0]!.text)
    .filter((type) => /^\w{3,}$/.test(type) && !typeNamed(type).edition);
  const types = Object.fromEntries(added.map((type) => [type, GenericRobot]));
  const { scenario, diagnostics, lines } = checkScenario(source, types);
  if (scenario) return scenario;
  const understood = new Set(lines?.robots.map(({ line }) => line.number));
  const errors = diagnostics.filter(
    ({ severity, line }) => severity === 'error' && !understood.has(line!),
  );
  const [width, height] = lines?.headers.size?.values ?? [];
  const [steps] = lines?.headers.steps?.values ?? [];
  if (errors.length > 0 || !width || !height || !steps) throw new InputError(file, diagnostics);
  return { width, height, steps, robots: lines!.robots.map(({ robot }) => robot!) };
}
