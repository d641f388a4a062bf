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
  screen: Screen = $state('battle');
  link: string | undefined = $state();

  constructor() {
    this.read();
  }

  read(): void {
    const parts = location.hash.slice(1).split('&');
    this.screen = Object.hasOwn(SCREENS, parts[0]!) ? (parts[0] as Screen) : 'battle';
    this.link = parts.find((part) => part.startsWith('link='))?.slice('link='.length);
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
