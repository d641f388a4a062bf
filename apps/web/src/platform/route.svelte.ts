export const SCREENS = {
  lessons: 'Lessons',
  battle: 'Battle',
  scenario: 'Scenario',
  odds: 'Odds',
  robot: 'Robot',
  classes: 'Classes',
  wumpus: 'Cave',
  agent: 'Agent',
} as const;

export type Screen = keyof typeof SCREENS;

/** The address's fragment: the screen, and a share link that is yet to be opened, as in `#odds&link=1.eJx`. */
class Route {
  #hash = $state(location.hash);
  readonly #name = $derived(this.#hash.slice(1).split('&')[0]!);
  readonly screen = $derived(
    Object.hasOwn(SCREENS, this.#name) ? (this.#name as Screen) : 'battle',
  );
  readonly link = $derived(/[#&]link=([^&]*)/.exec(this.#hash)?.[1]);

  read(): void {
    this.#hash = location.hash;
  }

  go(screen: Screen): void {
    location.hash = screen;
    this.read();
  }

  dropLink(): void {
    history.replaceState(null, '', `#${this.screen}`);
    this.read();
  }
}

export const route = new Route();
