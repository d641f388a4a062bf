import {
  describeEvent,
  type BattleEvent,
  type BattleRecord,
  type BattleResult,
} from '@robotwar/core';
import { BattleTracer, traceLine } from '@robotwar/core/internal/referee';
import { BattleState, replayEventLine, replayHeaderLine } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { commandLine, OutputFile, printAndCommit } from '@robotwar/programs/internal/system';
import { Option, type Command } from 'commander';
import { jsonOption } from '../io/options.ts';
import { print, printJson } from '../io/stdout.ts';
import { SHOW_LEVELS, Transcript, type ShowLevel } from './transcript.ts';

export interface OutputOptions {
  readonly show: ShowLevel;
  readonly log?: string;
  readonly replay?: string;
  readonly trace?: string;
  readonly json?: boolean;
}

export function addOutputOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--show <level>', 'all draws the field every step, actions first and last')
        .choices(SHOW_LEVELS)
        .default('actions'),
    )
    .option('--log <file>', 'write the whole battle to a text file, as with --show all')
    .option('--replay <file>', 'save the battle, to run or watch later')
    .option(
      '--trace <file>',
      'write the battle as a trace, as a simulator prints it for the referee',
    )
    .addOption(jsonOption());
}

const FLUSH_CHARACTERS = 1 << 16;
const FLUSH_EVENTS = 1 << 10;

/**
 * Streams a battle to standard output and to files, in constant memory. Returns undefined if it
 * stopped early because nobody was reading.
 */
export async function printBattle(
  record: BattleRecord,
  outputs: OutputOptions,
): Promise<BattleResult | undefined> {
  const state = new BattleState(record.header);
  const logFile = outputs.log === undefined ? undefined : new OutputFile(outputs.log);
  const replayFile = outputs.replay === undefined ? undefined : new OutputFile(outputs.replay);
  const traceFile = outputs.trace === undefined ? undefined : new OutputFile(outputs.trace);
  const tracer = traceFile && new BattleTracer(record.header);
  let traced = tracer?.start() ?? [];
  const log = logFile && new Transcript(state, 'all', false);
  let screen = outputs.json ? undefined : new Transcript(state, outputs.show, true);
  let replayText = replayHeaderLine(record.header);
  let unflushed = 0;
  let faults = 0;
  let firstFault: BattleEvent | undefined;

  /** Tells whether any output is left to write to. */
  const flush = async (): Promise<boolean> => {
    logFile?.write(log!.take());
    replayFile?.write(replayText);
    replayText = '';
    traceFile?.write(traced.map(traceLine).join(''));
    traced = [];
    unflushed = 0;
    if (screen?.length && !(await print(screen.take()))) screen = undefined;
    return Boolean(screen ?? logFile ?? replayFile ?? traceFile ?? outputs.json);
  };

  for (const event of record.events()) {
    screen?.add(event);
    log?.add(event);
    if (replayFile) replayText += replayEventLine(event);
    if (tracer) for (const each of tracer.add(event)) traced.push(each);
    if (event.type === 'fault' && !event.finding && faults++ === 0) firstFault = event;
    state.apply(event);
    const waiting = (screen?.length ?? 0) + (log?.length ?? 0);
    if ((++unflushed >= FLUSH_EVENTS || waiting >= FLUSH_CHARACTERS) && !(await flush())) return;
  }
  screen?.finish();
  log?.finish();
  await flush();
  const result = state.result();
  await printAndCommit(
    async () => outputs.json && printJson(result),
    [logFile, replayFile, traceFile],
  );
  if (outputs.replay !== undefined && process.stderr.isTTY) {
    console.error(`Saved. Watch it: ${commandLine(['watch', outputs.replay])}`);
  }
  if (firstFault) {
    const sentence = describeEvent(firstFault, record.header.scenario);
    console.error(`warning: this battle had ${counted(faults, 'fault')}. The first: ${sentence}`);
  }
  return result;
}
