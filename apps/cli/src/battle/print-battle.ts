import { describeEvent, type BattleEvent, type BattleRecord } from '@robotwar/core';
import { BattleTracer, traceLine } from '@robotwar/core/internal/referee';
import { BattleState, replayEventLine, replayHeaderLine } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { commandLine, OutputFile, printAndCommit } from '@robotwar/programs/internal/system';
import { refuseOverwrites } from '@robotwar/programs/internal/system';
import { print, printJson, type JsonOption } from '../io/output.ts';
import type { BattleSource } from './battle-source.ts';
import { Transcript, type ShowLevel } from './transcript.ts';

export interface OutputOptions extends JsonOption {
  readonly show: ShowLevel;
  readonly log?: string;
  readonly replay?: string;
  readonly trace?: string;
}

const FLUSH_CHARACTERS = 1 << 16;
const FLUSH_EVENTS = 1 << 10;

/** Streams a battle to standard output and to files, in constant memory. */
async function stream(record: BattleRecord, outputs: OutputOptions): Promise<boolean> {
  const state = new BattleState(record.header);
  const files = [outputs.log, outputs.replay, outputs.trace].map((path) =>
    path === undefined ? undefined : new OutputFile(path),
  );
  const [logFile, replayFile, traceFile] = files;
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
    if ((++unflushed >= FLUSH_EVENTS || waiting >= FLUSH_CHARACTERS) && !(await flush()))
      return false;
  }
  screen?.finish();
  log?.finish();
  await flush();
  await printAndCommit(async () => outputs.json && printJson(state.result()), files);
  if (outputs.replay !== undefined && process.stderr.isTTY) {
    console.error(`Saved. Watch it: ${commandLine(['watch', outputs.replay])}`);
  }
  if (firstFault) {
    const sentence = describeEvent(firstFault, record.header.scenario);
    console.error(`warning: this battle had ${counted(faults, 'fault')}. The first: ${sentence}`);
  }
  return true;
}

/** Prints one battle and releases its robots. Returns false if nobody read it to the end. */
export async function printBattle(
  source: BattleSource,
  seed: number,
  outputs: OutputOptions,
): Promise<boolean> {
  const { log, replay, trace } = outputs;
  try {
    refuseOverwrites(source.inputs, { '--log': log, '--replay': replay, '--trace': trace });
    return await stream(source.battle(seed), outputs);
  } finally {
    await source.robots?.dispose();
  }
}
