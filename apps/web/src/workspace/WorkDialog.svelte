<script lang="ts">
  import { counted, listed } from '@robotwar/core/internal/support';
  import { dropReplay, replayText } from '../documents/replay-file.ts';
  import { downloadWork, type Version, type Work } from '../documents/work.ts';
  import { singleClick } from '../platform/input.ts';
  import { notices } from '../platform/notices.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { lineUp } from './line-up.svelte.ts';
  import { workspace } from './workspace.svelte.ts';

  type Props = { work: Work; onpick: (work: Work) => void; onclose: () => void };

  const { work, onpick, onclose }: Props = $props();
  const { library } = workspace;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let isDeleting = $state(false);
  const users = $derived(lineUp.scenariosUsing(work).map(({ name }) => `“${name}”`));

  function restore({ text }: Version) {
    workspace.restore(work, text);
    onclose();
  }

  const copy = () => onpick(library.copy({ ...work, origin: undefined }));
  const rename = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
    library.edit(work.id, { name: currentTarget.value });

  function save() {
    if (work.kind !== 'replay') return downloadWork(work);
    replayText(work.id).then((text) => downloadWork(work, text), notices.complain);
  }

  function remove() {
    const { id, kind } = work;
    onclose();
    workspace.remove(id);
    if (kind === 'replay') void dropReplay(id);
  }
</script>

<Dialog title={work.name} {onclose}>
  {#if work.isBuiltIn}
    <p class="muted">This one is built in. Your first change makes a copy of your own.</p>
  {:else}
    <label>
      Name
      <input class="grows" type="text" value={work.name} onchange={rename} />
    </label>
  {/if}
  <div class="row">
    {#if work.kind !== 'replay'}<button onclick={singleClick(copy)}>Keep a copy</button>{/if}
    <button onclick={singleClick(save)}>Download</button>
    {#if !work.isBuiltIn}
      <button onclick={singleClick(() => (isDeleting = !isDeleting))}>
        {isDeleting ? 'Do not delete' : 'Delete…'}
      </button>
    {/if}
  </div>
  {#if isDeleting}
    {#if users.length > 0}
      <p role="alert">
        <strong>It plays in {listed(users)}.</strong>
        Without it, {users.length === 1 ? 'that scenario' : 'those scenarios'} will not give the same
        battle, or will not run.
      </p>
    {/if}
    <button class="danger" style:border-color="currentColor" onclick={singleClick(remove)}>
      Delete it and its versions for good
    </button>
  {/if}
  {#if work.versions.length > 0}
    <h3>Versions</h3>
    <ul class="scrolls small" style:max-height="45dvh" aria-label="Versions">
      {#each work.versions.toReversed() as version (version.text)}
        <li class="line">
          <details class="grows">
            <summary>
              {when.format(version.at)}
              <span class="muted">
                {counted(version.text.trimEnd().split('\n').length, 'line')}
              </span>
              {#each Object.entries(version.scores ?? {}) as [label, score] (label)}
                <span class="chip"><strong>{score}</strong> {label}</span>
              {/each}
            </summary>
            <pre class="prose">{version.text}</pre>
          </details>
          {#if version.text === work.text}
            <span class="muted">current</span>
          {:else}
            <button onclick={singleClick(() => restore(version))}>Go back to it</button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  .chip {
    margin-top: 0.2rem;
    white-space: normal;
  }

  li {
    align-items: baseline;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }
</style>
