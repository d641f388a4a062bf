<!-- The open cave, with the controls for playing or watching. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Advice } from '@robotwar/wumpus/internal/analysis';
  import { worldFileOf } from '@robotwar/wumpus/internal/formats';
  import { untrack } from 'svelte';
  import { download } from '../../platform/download.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import CaveStage from '../../views/cave/CaveStage.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import ActionPad from './ActionPad.svelte';
  import { viewer } from './cave-viewer.svelte.ts';

  const { advice, isForAgent = false }: { advice?: Advice; isForAgent?: boolean } = $props();
  const { cave, agent, view } = $derived(viewer);
  const isOutdated = $derived(
    agent?.work !== undefined && agent.code !== (workspace.find(agent.work)?.text ?? agent.code),
  );
  const player = $derived(agent && `${agent.name}${isOutdated ? ' (an earlier version)' : ''}`);
  const pad = $derived(agent || isForAgent ? undefined : ActionPad);

  const save = () => download('world.txt', [worldFileOf(cave.world, cave.rules)]);

  $effect.pre(() => {
    const choice = workspace.session.cave;
    untrack(() => viewer.follow(choice));
  });
</script>

<CaveStage playback={viewer} {view} {advice} agent={player} {pad}>
  <IconButton icon={RotateCcw} label="This cave again" onclick={() => viewer.restart()} />
  <IconButton icon={Download} label="Download the world file" onclick={save} />
</CaveStage>
