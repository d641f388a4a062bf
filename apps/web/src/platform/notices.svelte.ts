const SHOWN_MS = 8000;

interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly undo?: () => void;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The one message at the foot of the page. A problem stays until it is dismissed. */
class Notices {
  current: Notice | undefined = $state.raw();
  #timer: number | undefined;

  tell(text: string, undo?: () => void): void {
    this.dismiss();
    this.current = { text, undo };
    this.#timer = window.setTimeout(() => this.dismiss(), SHOWN_MS);
  }

  complain(problem: unknown): void {
    this.dismiss();
    this.current = { text: messageOf(problem), isProblem: true };
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.current = undefined;
  }
}

export const notices = new Notices();
