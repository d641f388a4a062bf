<script lang="ts">
  import { redo, undo } from '@codemirror/commands';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, Transaction, type Extension } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import type { Diagnostic } from '@robotwar/core';
  import { onMount } from 'svelte';
  import { forReading, forWriting, markOf } from './extensions.ts';
  import { outsideEdit, rememberHistory, resumeHistory, undoByKey } from './undo.ts';

  const MOST_LISTED = 50;

  interface Props {
    label: string;
    text: string;
    /** Of the work whose text it is. */
    id?: string;
    language: Extension;
    problems?: readonly Diagnostic[];
    /** Without it the text can only be read. */
    onedit?: (text: string) => void;
  }

  const { label, text, id, language, problems = [], onedit }: Props = $props();
  let parent: HTMLElement;
  let view: EditorView;

  onMount(() => {
    const { doc, extensions: history = [] } = resumeHistory(id, text);
    view = new EditorView({
      parent,
      doc,
      extensions: [
        history,
        forReading,
        onedit ? forWriting : [EditorState.readOnly.of(true), EditorView.lineWrapping],
        language,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        // The page opens a dropped file; the editor must not paste it as well.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.updateListener.of(({ transactions, state, docChanged }) => {
          const isTyped = (each: Transaction) =>
            each.docChanged && !each.annotation(Transaction.remote);
          if (transactions.some(isTyped)) onedit?.(state.doc.toString());
          // Only now, since the first edit of an example makes a copy with another id.
          if (docChanged && id !== undefined) rememberHistory(id, state);
        }),
      ],
    });
    return () => view.destroy();
  });

  $effect(() => {
    const edit = outsideEdit(view.state, text);
    if (edit) view.dispatch(edit);
  });

  $effect(() => {
    const marks = problems.map((problem) => markOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, marks));
  });

  export const undoEdit = () => undo(view);
  export const redoEdit = () => redo(view);

  function goTo(problem: Diagnostic) {
    const anchor = markOf(view.state.doc, problem).from;
    view.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.focus();
  }
</script>

<svelte:window onkeydown={(event) => onedit && undoByKey(event, view)} />

<div class="editor fills" bind:this={parent}></div>
{#if problems.length > 0}
  <ul class="scrolls small rigid" aria-label="Problems">
    {#each problems.slice(0, MOST_LISTED) as problem, index (index)}
      {const { severity, line, message, hint } = $derived(problem)}
      <li>
        <button class="quiet entry" onclick={() => goTo(problem)}>
          <strong class={['rigid', { danger: severity === 'error' }]}>
            {line ? `Line ${line}` : severity}
          </strong>
          <span>{message} <span class="muted">{hint && `— ${hint}`}</span></span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .editor {
    height: 22rem;
    min-height: 0;
  }

  ul {
    max-height: 9rem;
    border-top: 1px solid var(--line);
  }

  button {
    gap: 0.75rem;
    align-items: baseline;
    font-weight: 400;
  }
</style>
