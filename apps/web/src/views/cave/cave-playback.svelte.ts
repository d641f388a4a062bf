import { faultCost } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, type GameRecord } from '@robotwar/wumpus/internal/viewing';
import type { Keys } from '../../platform/input.ts';

/** Plays a game in a cave like a video. */
export class CavePlayback {
  session: CaveSession;
  isPlaying = $state(false);
  /** Moves a second. */
  speed = $state(2);
  readonly keys: Keys = {
    'Play or pause': { ' ': () => this.toggle() },
    'A move back, on': { ArrowLeft: () => this.step(-1), ArrowRight: () => this.step(1) },
    'The start, the end': { Home: () => this.seek(0), End: () => this.seek(Infinity) },
  };

  constructor(record: GameRecord) {
    this.session = $state.raw(new CaveSession(record, 0));
  }

  /** Whether the agent has yet to make its moves. */
  get isThinking(): boolean {
    return false;
  }

  /** At the move on show. As in an evaluation, a fault at the end has its cost. */
  get score(): number {
    const { shown, isAtEnd, record } = this.session;
    return shown.score - (isAtEnd && record.fault !== undefined ? faultCost(shown) : 0);
  }

  /** To be run as an effect: shows move after move while it plays. */
  animate(): (() => void) | undefined {
    if (!this.isPlaying) return undefined;
    const timer = setInterval(() => {
      this.show(this.session.goTo(this.session.cursor + 1));
      this.isPlaying = this.isThinking || !this.session.isAtEnd;
    }, 1000 / this.speed);
    return () => clearInterval(timer);
  }

  toggle(): void {
    if (this.session.canAct) return;
    if (!this.isPlaying && this.session.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  seek(move: number): void {
    this.isPlaying = false;
    this.show(this.session.goTo(move));
  }

  step(by: 1 | -1): void {
    this.seek(this.session.cursor + by);
  }

  protected show(session: CaveSession): void {
    this.session = session;
  }
}
