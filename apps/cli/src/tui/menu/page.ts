import type { CaveViewer } from '../cave/cave-viewer.ts';
import type { Viewer } from '../watch/viewer.ts';

/** Some text to read, perhaps with a question that y answers. */
export class Page {
  constructor(
    readonly title: string,
    readonly lines: readonly string[],
    readonly yes?: { readonly does: string; open(): Opened | Promise<Opened> },
  ) {}

  close(): void {}
}

export type Opened = Viewer | CaveViewer | Page;
