import { fetched } from '../platform/fetched.ts';
import { notices } from '../platform/notices.svelte.ts';

/** The first battle need not wait for the code that opens files. */
export async function openFiles(list: FileList | null | undefined): Promise<void> {
  const files = [...(list ?? [])];
  try {
    await (await fetched(import('../workspace/open-file.ts'))).openFiles(files);
  } catch (problem) {
    notices.complain(problem);
  }
}
