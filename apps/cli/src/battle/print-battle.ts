import { describeEvent, type BattleEvent, type BattleRecord } from '@robotwar/core';
import { BattleTracer, traceLine } from '@robotwar/core/internal/referee';
import { BattleState, replayEventLine, replayHeaderLine } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { commandLine, printAndCommit, refuseOverwrites } from '@robotwar/programs/internal/system';
import { openOutput, print, printJson, type JsonOption } from '../io/output.ts';
import type { BattleSource } from './battle-source.ts';
import { transcript, type ShowLevel } from './transcript.ts';

export interface OutputOptions extends JsonOption {
  readonly show: ShowLevel;
  readonly log?: string;
  readonly replay?: string;
  readonly trace?: string;
}

const FLUSH_SIZE = 1 << 16;
const FLUSH_EVENTS = 1 << 10;

/** Streams a battle to standard output and to files, in constant memory. */
async function stream(record: BattleRecord, outputs: OutputOptions): Promise<boolean> {
  const state = new BattleState(record.header);
  const files = [outputs.log, outputs.replay, outputs.trace].map(openOutput);
  const [logFile, replayFile, traceFile] = files;
  const tracer = traceFile && new BattleTracer(record.header);
  const log = logFile && transcript(state, 'all', (_, text) => text);
  let screen = outputs.json ? undefined : transcript(state, outputs.show);
  let [screenText, logText] = [screen?.start ?? '', log?.start ?? ''];
  let replayText = replayHeaderLine(record.header);
  let traced = tracer?.start() ?? [];
  let unflushed = 0;
  let faults = 0;
  let firstFault: BattleEvent | undefined;

  /** Tells whether any output is left to write to. */
  const flush = async (): Promise<boolean> => {
    logFile?.write(logText);
    replayFile?.write(replayText);
    traceFile?.write(traced.map(traceLine).join(''));
    if (screenText !== '' && !(await print(screenText))) screen = undefined;
    [screenText, logText, replayText, traced, unflushed] = ['', '', '', [], 0];
    return Boolean(screen ?? logFile ?? replayFile ?? traceFile ?? outputs.json);
  };

  for (const event of record.events()) {
    if (screen) screenText += screen.add(event);
    if (log) logText += log.add(event);
    if (replayFile) replayText += replayEventLine(event);
    if (tracer) for (const each of tracer.add(event)) traced.push(each);
    if (event.type === 'fault' && !event.finding && faults++ === 0) firstFault = event;
    state.apply(event);
    const isFull = ++unflushed >= FLUSH_EVENTS || screenText.length + logText.length >= FLUSH_SIZE;
    if (isFull && !(await flush())) return false;
  }
  if (screen) screenText += screen.end();
  if (log) logText += log.end();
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
