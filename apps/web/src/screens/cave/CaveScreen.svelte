<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Action } from '@robotwar/wumpus';
  import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
  import { worldFileOf } from '@robotwar/wumpus/internal/formats';
  import { untrack } from 'svelte';
  import { agentOf } from '../../documents/cave.ts';
  import { AGENT_STARTERS } from '../../documents/starters.ts';
  import { builtInWork, type Work } from '../../documents/work.ts';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Shortcuts from '../../ui/Shortcuts.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { viewer } from './cave-viewer.svelte.ts';
  import CavePanel from './CavePanel.svelte';
  import Coach from './Coach.svelte';
  import Moves from './Moves.svelte';
  import RulesPicker from './RulesPicker.svelte';

  const YOU = 'you';
  const ABOUT = {
    course: 'One pit and three arrows. Reach the gold to win.',
    textbook: "Russell and Norvig's game: many pits, one arrow, and every action costs.",
    uci: 'As the textbook, in a cave whose size only its walls can tell you.',
  };

  const act = (action: Action) => () => viewer.act(action);
  /** With no move to make, the arrows go through the game. */
  const turnOrStep = (side: Action, by: 1 | -1) => () =>
    viewer.session.canAct && viewer.session.isAtEnd ? viewer.act(side) : viewer.step(by);
  const keys = {
    'Move forward': { ArrowUp: act('forward'), 1: act('forward') },
    'Turn left': { ArrowLeft: turnOrStep('left', -1), 2: act('left') },
    'Turn right': { ArrowRight: turnOrStep('right', 1), 3: act('right') },
    Shoot: { s: act('shoot'), 4: act('shoot') },
    'Grab (textbook and uci)': { g: act('grab') },
    'Climb out (textbook and uci)': { c: act('climb') },
    'The coach': { h: () => (viewer.isCoached = !viewer.isCoached) },
    'A new cave': { n: () => viewer.newCave() },
    'A move back, on; so do ← → after a game': {
      ',': () => viewer.step(-1),
      '.': () => viewer.step(1),
    },
    'Play or pause a recorded game': { ' ': () => viewer.toggle() },
  };

  const { coach } = viewer;
  const { cave, agent } = $derived(viewer);
  const agents = $derived([
    ...workspace.ofKind('agent'),
    ...AGENT_STARTERS.filter(({ id }) => id === agent?.work),
  ]);
  const playerName = $derived(agent?.work ?? agent?.name ?? YOU);
  const file = $derived(worldFileOf(cave.world, cave.rules));
  const random = $derived({ ...builtInWork('cave', 'Random cave', file), rules: cave.rules });

  $effect(() => {
    const record = viewer.isCoached ? viewer.session.shownRecord : undefined;
    untrack(() => (record ? void coach.start(record) : coach.clear()));
  });

  const onpick = (work: Work) => (work.isBuiltIn ? viewer.newCave() : workspace.open(work));

  function pickPlayer(name: string) {
    const work = agents.find(({ id }) => id === name);
    viewer.start(work ? agentOf(work) : name === YOU ? undefined : { name });
  }
</script>

<ScreenHead title="Wumpus World" about={ABOUT[cave.rules]} roomy>
  <WorkPicker label="Cave" builtIn={[random]} current={viewer.work ?? random} {onpick} />
  <RulesPicker />
  <label>
    <span class="roomy">Player</span>
    <select style:max-width="min(11rem, 28vw)" bind:value={() => playerName, pickPlayer}>
      <option>{YOU}</option>
      {#each BUILT_IN_AGENTS.keys() as name (name)}
        <option value={name}>agent: {name}</option>
      {/each}
      {#each agents as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <button class={{ primary: !viewer.session.canAct }} onclick={() => viewer.newCave()}>
    <Dices /><span class="roomy">New cave</span>
  </button>
  <Shortcuts {keys} />
</ScreenHead>

<div class="columns" style:--columns="minmax(0, 1fr) 24rem">
  <CavePanel advice={coach.latest} />
  <div class="stack">
    <Coach />
    <Moves />
  </div>
</div>
