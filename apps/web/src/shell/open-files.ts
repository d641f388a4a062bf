import { fetched } from '../platform/fetched.ts';

/** The first battle need not wait for the code that opens files. */
export async function openFiles(list: FileList | null | undefined): Promise<void> {
  const files = [...(list ?? [])];
  await (await fetched(import('../workspace/open-file.ts')))?.openFiles(files);
}
