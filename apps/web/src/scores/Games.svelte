<!-- The games behind a score, and the way to those that are worth watching. -->
<script lang="ts">
  import { duelScenario } from '@robotwar/core/internal/contests';
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import type { CaveRef, DuelRef } from '@robotwar/exercises/internal/games';
  import { RULES } from '@robotwar/wumpus';
  import { agentOf } from '../documents/cave.ts';
  import { lookOf } from '../field/looks.ts';
  import IntervalBar from '../ui/IntervalBar.svelte';
  import { lineOf } from '../workers/code-report.ts';
  import { workspace } from '../workspace/workspace.svelte.ts';
  import { describeCaveGame } from './format.ts';
  import type { Score } from './score.ts';

  const { score, onwatch }: { score: Score; onwatch: () => void } = $props();
  const { work, input, result } = $derived(score);
  const count = (outcome: string) => result.outcomes[outcome] ?? 0;

  /** Opens a game again with the code that played it then, and stops at a step or a move. */
  const watch = (game: CaveRef | DuelRef, at?: number) => () => {
    const { seed } = game;
    if ('opponents' in result && 'seat' in game) {
      const { arena, team, ...setup } = result.battle;
      const sides = [result.typeName, result.opponents[game.opponent]!];
      const scenario = duelScenario(game.seat === 0 ? sides : sides.toReversed(), arena, team);
      workspace.watch({
        title: `${result.name} of “${work.name}” against ${sides[1]}`,
        source: { ...setup, scenario, seed },
        codeNames: [work.name, sides[1]!],
        focus: { step: at ?? 0, robot: game.seat },
      });
    } else workspace.enterCave({ ...input.caves!, seed }, { player: agentOf(work), cursor: at });
    onwatch();
  };
</script>

{#if 'opponents' in result}
  <div>
    <IntervalBar {...result} colour={lookOf(result.name).colour} />
    <p class="line spread muted small" aria-hidden="true">
      <span style:width="calc(50% - 0.8rem)">0 %</span><span class="grows">▲ even</span><span>
        100 %
      </span>
    </p>
  </div>
  <p class="muted small">
    {counted(count('won'), 'win')}, {counted(count('drawn'), 'draw')} and
    {counted(count('lost'), 'loss', 'losses')}.
  </p>
{:else}
  <p class="muted small">
    It won {counted(count('won'), 'cave')}, left {withCommas(count('left'))} without the gold, died in
    {withCommas(count('died'))}, ran out of time in {withCommas(count('timeout'))} and faulted in
    {withCommas(result.faults)}.
  </p>
{/if}
{#if result.faultGroups.length > 0}
  <ul class="stack remark small" style:border-color="var(--danger)" aria-label="Faults">
    {#each result.faultGroups as { cause, place, game, at, ...group }, index (index)}
      {const line = $derived(lineOf(place) ? ` at line ${lineOf(place)}` : '')}
      <li class="line spread">
        <span><strong>{counted(group.count, 'fault')}{line}:</strong> {cause}</span>
        <button onclick={watch(game, at)}>See it</button>
      </li>
    {/each}
  </ul>
{/if}
{#if 'opponents' in result}
  {const loss = $derived(result.worst.find(({ outcome }) => outcome === 'lost'))}
  <div class="row">
    {#if result.firstWin}<button onclick={watch(result.firstWin)}>Watch a win</button>{/if}
    {#if loss}<button onclick={watch(loss)}>Watch a loss</button>{/if}
  </div>
{:else}
  <div class="row small" role="group" aria-label="Worst caves">
    <span class="muted">Its worst caves:</span>
    {#each result.worst as game, index (index)}
      {const title = $derived(
        describeCaveGame({ ...game, moves: game.actions }, RULES[input.caves!.rules]),
      )}
      <button {title} onclick={watch(game)}>Watch {index + 1}</button>
    {/each}
  </div>
{/if}
