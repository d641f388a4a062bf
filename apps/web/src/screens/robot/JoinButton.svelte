<!-- Adds a robot to the scenario. Where its class has the name of one that plays there, it asks first. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { listed } from '@robotwar/core/internal/support';
  import type { Work } from '../../documents/work.ts';
  import { singleClick } from '../../platform/input.ts';
  import { route } from '../../platform/route.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { renameClass } from './rename-class.ts';

  /** `type` is undefined while the code does not load. */
  const { work, type }: { work: Work; type: string | undefined } = $props();

  let isAsking = $state(false);
  const clashes = $derived(lineUp.clashesOf(work));

  const add = () => (clashes.length > 0 ? (isAsking = true) : join());

  function join(renames: typeof clashes = []) {
    const joining = renames.find((each) => each.type === type)?.to ?? type!;
    const text = renames.reduce((code, each) => renameClass(code, each.type, each.to), work.text);
    const robot = workspace.edit(work, { text });
    for (const each of renames) lineUp.followRename(robot, each.type, each.to);
    lineUp.join(robot, joining);
    route.go('battle');
  }
</script>

<button disabled={!type} onclick={singleClick(add)}><Plus />Add to the battle</button>

{#if isAsking}
  <Dialog title="Two classes have one name" onclose={() => (isAsking = false)}>
    {#each clashes as { type, owner } (type)}
      <p>
        “{lineUp.scenario.name}” already has a class {type},
        {owner ? `from “${owner.name}”` : 'which is built in'}.
      </p>
    {/each}
    <div class="row">
      <button class="primary" onclick={singleClick(() => join(clashes))}>
        Rename mine to {listed(clashes.map(({ to }) => to))}
      </button>
      <button onclick={singleClick(() => join())}>Let mine take its place</button>
    </div>
  </Dialog>
{/if}
