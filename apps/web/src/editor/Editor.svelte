<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, Transaction, type Extension } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import type { Diagnostic } from '@robotwar/core';
  import { onMount } from 'svelte';
  import Problems from '../ui/Problems.svelte';
  import { changeBetween } from '../documents/versions.ts';
  import { forReading, forWriting, markOf } from './extensions.ts';

  interface Props {
    label: string;
    text: string;
    language: Extension;
    problems?: readonly Diagnostic[];
    /** Without it the text can only be read. */
    onedit?: (text: string) => void;
  }

  const { label, text, language, problems = [], onedit }: Props = $props();
  let parent: HTMLElement;
  let view: EditorView;

  onMount(() => {
    view = new EditorView({
      parent,
      doc: text,
      extensions: [
        forReading,
        onedit ? forWriting : [EditorState.readOnly.of(true), EditorView.lineWrapping],
        language,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        // The page opens a dropped file; the editor must not paste it as well.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isTyped = (each: Transaction) =>
            each.docChanged && !each.annotation(Transaction.remote);
          if (transactions.some(isTyped)) onedit?.(state.doc.toString());
        }),
      ],
    });
    return () => view.destroy();
  });

  $effect(() => {
    const shown = view.state.doc.toString();
    if (shown === text) return;
    view.dispatch({
      changes: changeBetween(shown, text),
      annotations: Transaction.remote.of(true),
    });
  });

  $effect(() => {
    const marks = problems.map((problem) => markOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, marks));
  });

  function goTo(line: number) {
    const anchor = markOf(view.state.doc, { severity: 'note', message: '', line }).from;
    view.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.focus();
  }
</script>

<div class="editor fills" bind:this={parent}></div>
<Problems {problems} onpick={goTo} />

<style>
  .editor {
    height: 22rem;
    min-height: 0;
  }
</style>
