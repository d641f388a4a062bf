<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';

  import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
  import { untrack } from 'svelte';

  import Shortcuts from '../../ui/Shortcuts.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { CAVE_KEYS } from './cave-keys.ts';

  import CavePanel from './CavePanel.svelte';
  import Coach from './Coach.svelte';
  import { viewer } from './cave-viewer.svelte.ts';
  import Moves from './Moves.svelte';
  import RulesPicker from './RulesPicker.svelte';

  const [YOU, YOUR_AGENT] = ['you', 'your agent'];
  const ABOUT = {
    course: 'One pit and three arrows. Reach the gold to win.',
    textbook: "Russell and Norvig's game: many pits, one arrow, and every action costs.",
    uci: 'As the textbook, in a cave whose size only its walls can tell you.',
  };

  const { coach } = viewer;
  const { cave, agent } = $derived(viewer);
  const ownCode = $derived(
    workspace.draft.agent ?? (agent && 'code' in agent ? agent.code : undefined),
  );
  const playerName = $derived(!agent ? YOU : 'name' in agent ? agent.name : YOUR_AGENT);
  // The last advice stays until the next has come, so that the map does not flicker.
  let advice = $state.raw(coach.latest);

  $effect(() => {
    const record = viewer.isCoached ? viewer.session.shownRecord : undefined;
    untrack(() => (record ? void coach.start(record) : coach.clear()));
  });
  $effect(() => {
    if (!coach.isRunning) advice = coach.latest;
  });

  function pickPlayer(name: string) {
    if (name === YOU) viewer.start(cave);
    else viewer.start(cave, name === YOUR_AGENT ? { code: ownCode! } : { name });
  }
</script>

<div class="screen-head">
  <div>
    <h1>Wumpus World</h1>
    <p class="muted small">{ABOUT[cave.rules]}</p>
  </div>
  <div class="row">
    <RulesPicker />
    <label>
      <span class="roomy">Player</span>
      <select bind:value={() => playerName, pickPlayer}>
        <option>{YOU}</option>
        {#each BUILT_IN_AGENTS.keys() as name (name)}
          <option value={name}>agent: {name}</option>
        {/each}
        {#if ownCode !== undefined}<option>{YOUR_AGENT}</option>{/if}
      </select>
    </label>
    <button class={{ primary: !viewer.session.canAct }} onclick={() => viewer.newCave()}>
      <Dices /><span class="roomy">New cave</span>
    </button>

    <Shortcuts shortcuts={CAVE_KEYS} />
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) 24rem">
  <CavePanel {advice} />
  <div class="stack">
    <Coach {advice} />
    <Moves />
  </div>
</div>
