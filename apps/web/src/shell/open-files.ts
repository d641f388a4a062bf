import { notices } from '../platform/notices.svelte.ts';

/** The first battle need not wait for the code that opens files. */
export async function openFiles(list: FileList | null | undefined): Promise<void> {
  const files = [...(list ?? [])];
  try {
    await (await import('../workspace/open-file.ts')).openFiles(files);
  } catch {
    notices.complain('Files cannot be opened now. Check your connection, and reload.');
  }
}
