<script lang="ts">
  import { counted, listed } from '@robotwar/core/internal/support';
  import { dropReplay, replayText } from '../documents/replay-store.ts';
  import { fileNameOf, type Version, type Work } from '../documents/work.ts';
  import { download } from '../platform/download.ts';
  import { notices } from '../platform/notices.svelte.ts';
  import { singleClick } from '../platform/single-click.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { lineUp } from './line-up.svelte.ts';
  import { workspace } from './workspace.svelte.ts';

  const {
    work,
    onpick,
    onclose,
  }: { work: Work; onpick: (work: Work) => void; onclose: () => void } = $props();

  const { library } = workspace;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let isDeleting = $state(false);
  const users = $derived(lineUp.scenariosUsing(work).map(({ name }) => `“${name}”`));

  function restore({ text }: Version) {
    workspace.restore(work, text);
    onclose();
  }

  function copy() {
    onpick(library.copy({ ...work, origin: undefined }));
  }

  async function save() {
    try {
      download(fileNameOf(work), [work.kind === 'replay' ? await replayText(work.id) : work.text]);
    } catch (problem) {
      notices.complain(problem);
    }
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
      <input
        type="text"
        value={work.name}
        onchange={({ currentTarget }) => library.edit(work.id, { name: currentTarget.value })}
      />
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
    <button class="danger" onclick={singleClick(remove)}>
      Delete it and its versions for good
    </button>
  {/if}
  {#if work.versions.length > 0}
    <h3>Versions</h3>
    <ul class="scrolls small" aria-label="Versions">
      {#each work.versions.toReversed() as version (version.text)}
        <li>
          <details>
            <summary>
              {when.format(version.at)}
              <span class="muted">
                {counted(version.text.trimEnd().split('\n').length, 'line')}
              </span>
              {#each Object.entries(version.scores ?? {}) as [label, score] (label)}
                <span class="chip"><strong>{score}</strong> {label}</span>
              {/each}
            </summary>
            <pre>{version.text}</pre>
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
  }

  input,
  details {
    flex: 1;
    min-width: 0;
  }

  ul {
    max-height: 45dvh;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  summary {
    cursor: pointer;
  }

  .chip {
    white-space: normal;
  }

  pre {
    font: 0.75rem/1.5 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .danger {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
