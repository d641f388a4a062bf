import { withCommas } from '@robotwar/core/internal/support';
import { styled } from '../../io/stdout.ts';
import { columnsOf, dim } from '../ui/text.ts';
import type { Playback } from './playback.ts';

function statusOf({ isWaiting, ticker, timeline }: Playback): string {
  if (isWaiting) return 'Recording…';
  if (ticker.isRunning) return 'Playing';
  return timeline.isAtEnd ? 'The end' : 'Paused';
}

/** What the playback is doing, and a bar: played, recorded, and still to be recorded. */
export function progressLine(playback: Playback, width: number): string {
  const { timeline, recording, recorder, ticker, lastStep } = playback;
  const last = withCommas(lastStep);
  const step = withCommas(timeline.state.step).padStart(last.length);
  const left = ` ${styled('bold', statusOf(playback).padEnd(7))} ${ticker.speed}/s `;
  const right = ` step ${step} of ${recorder.isRecording ? 'up to ' : ''}${last}`;
  const length = width - columnsOf(left + right) - 2;
  if (length < 0) return left + right;
  const reach = (steps: number): number => Math.round((length * steps) / Math.max(1, lastStep));
  const [played, recorded] = [reach(timeline.state.step), reach(recording.steps)];
  const bar = [
    ...('━'.repeat(played) + '●' + '─'.repeat(recorded - played)).padEnd(length + 1, '·'),
  ];
  for (const { step: at } of recording.findings) if (reach(at) !== played) bar[reach(at)] = '!';
  const [behind, ahead] = [bar.slice(0, played + 1), bar.slice(played + 1)];
  return left + styled('cyan', behind.join('')) + dim(ahead.join('')) + right;
}
