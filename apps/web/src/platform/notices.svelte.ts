const SHOWN_MS = 8000;
const NOT_FETCHED =
  'A part of the page could not be loaded. Check your connection, and reload: your work is safe.';

interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** What a problem is about, so that mending that takes it away. */
  readonly topic?: string;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The one message on the page. A problem stays until it is mended or dismissed. */
class Notices {
  current: Notice | undefined = $state.raw();

  tell(text: string): void {
    const notice = (this.current = { text });
    setTimeout(() => this.current === notice && this.dismiss(), SHOWN_MS);
  }

  readonly complain = (problem: unknown, topic?: string): undefined => {
    this.current = { text: messageOf(problem), isProblem: true, topic };
  };

  settle(topic: string): void {
    if (this.current?.topic === topic) this.dismiss();
  }

  dismiss(): void {
    this.current = undefined;
  }
}

export const notices = new Notices();

/** For code that is loaded on demand. If it does not come, the error is meant for the user. */
export async function fetched<Code>(loading: Promise<Code>): Promise<Code> {
  return loading.catch((cause) => Promise.reject(new Error(NOT_FETCHED, { cause })));
}
