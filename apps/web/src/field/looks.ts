import type { MarkColour } from '@robotwar/core';
import { labelsOf } from '@robotwar/core/internal/viewing';

/** A type's picture: two SVG paths in a square of 24. Only the 2025 edition's share an outline. */
export interface Look {
  readonly colour: string;
  readonly body: string;
  readonly face: string;
}

export const LOOK_SIZE = 24;
export const INK = '#141a26';

// The palette of Okabe and Ito, which colour-blind people can tell apart, and three greys.
const SKY = '#56b4e9';
const BLUE = '#3f86e0';
const GREEN = '#14b389';
const YELLOW = '#f0e442';
const ORANGE = '#f0a30a';
const VERMILION = '#ec6a2c';
const PURPLE = '#d684b3';
const [WHITE, SILVER, SAND] = ['#f5f7fb', '#a9b4c8', '#d9c49a'] as const;

const GLARE = 'M7 9.5l4 1.5v2H7zM17 9.5l-4 1.5v2h4z';
const EYES = 'M8 10.5h2.5v4H8zM13.5 10.5H16v4h-2.5z';

const TEAL = '#6fd6cf';
const GENERIC_BODY = 'M7.5 2.5h9l5 5v9l-5 5h-9l-5-5v-9z';
/** A `GenericRobot` that starts with an upgrade has its area's colour, and the upgrade's sign. */
const generic = (colour: string, face: string): Look => ({ colour, body: GENERIC_BODY, face });

const LOOKS: Readonly<Record<string, Look>> = {
  RoboCop: {
    colour: SKY,
    body: 'M12 2l9 3v7c0 5-4 8.5-9 10.5C7 20.5 3 17 3 12V5z',
    face: 'M6 8.5h12v3H6zM10 15h4v1.3h-4z',
  },
  Terminator: {
    colour: VERMILION,
    body: 'M12 2c5.5 0 9 3.5 9 8.5 0 3-1.5 5-4 6V22H7v-5.5c-2.5-1-4-3-4-6C3 5.5 6.5 2 12 2z',
    face: `${GLARE}M9.5 17.5h1.2V22H9.5zM13.3 17.5h1.2V22h-1.2z`,
  },
  TerminatorRoboCop: {
    colour: PURPLE,
    body: 'M2.5 1.5 8 5.5h8l5.5-4V12c0 5-4.5 8.5-9.5 10.5C7 20.5 2.5 17 2.5 12z',
    face: `${GLARE}M9.5 16h5v1.3h-5z`,
  },
  BlueThunder: {
    colour: BLUE,
    body: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z',
    face: 'M13.5 5 7.5 13H11l-.8 6 6.3-8.5H13z',
  },
  Madbot: {
    colour: YELLOW,
    body: 'M12 1l2.7 4.5 5.1-1.3-1.3 5.1L23 12l-4.5 2.7 1.3 5.1-5.1-1.3L12 23l-2.7-4.5-5.1 1.3 1.3-5.1L1 12l4.5-2.7-1.3-5.1 5.1 1.3z',
    face: 'M9.5 8.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM14.7 9.5a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4zM9 15l6-1v1.4l-6 1z',
  },
  RoboTank: {
    colour: GREEN,
    body: 'M8 4.5h6l1 2h8v3h-7V12h2a4.5 4.5 0 0 1 0 9H6a4.5 4.5 0 0 1-.5-9V7z',
    face: 'M5 15h3v3H5zM10.5 15h3v3h-3zM16 15h3v3h-3zM9 7.5h4v2H9z',
  },
  UltimateRobot: {
    colour: ORANGE,
    body: 'M1.5 4 7.5 8 12 1.5 16.5 8l6-4-2.5 17.5H4z',
    face: 'M7 12l4 1.5v2H7zM17 12l-4 1.5v2h4zM8 18h8v1.2H8z',
  },
  Hunter: {
    colour: WHITE,
    body: 'M12 1.5 22.5 22 12 18.5 1.5 22z',
    face: 'M12 9.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  },
  Sweeper: {
    colour: SAND,
    body: 'M12 3a8 8 0 0 1 8 8v4l3 6H1l3-6v-4a8 8 0 0 1 8-8z',
    face: 'M7 9.5h10V12H7zM6.5 16.5h1.3V21H6.5zM11.4 16.5h1.3V21h-1.3zM16.2 16.5h1.3V21h-1.3z',
  },
  Stalker: {
    colour: SILVER,
    body: 'M12 1l11 11-11 11L1 12z',
    face: 'M6 12q6-5.5 12 0-6 5.5-12 0z',
  },
  Seeker: {
    colour: '#b7e36b',
    body: 'M12 1.5 21.5 7v10L12 22.5 2.5 17V7z',
    face: 'M7 7.5h4v4H7zM13 7.5h4v4h-4zM7 13h4v4H7zM14.3 14.3h1.4v1.4h-1.4z',
  },
  Champion: {
    colour: '#f5d76e',
    body: 'M2 3l5 5 5-6 5 6 5-5v19H2z',
    face: 'M6 12h4v4H6zM14 12h4v4h-4zM8 18h8v1.5H8z',
  },
  Lurker: {
    colour: '#9d8cf0',
    body: 'M2 22V12a10 10 0 0 1 20 0v10l-5-3-5 3-5-3z',
    face: 'M6 11h5v2.5H6zM13 11h5v2.5h-5z',
  },
  Spotter: {
    colour: '#ffb3a7',
    body: 'M11 1h2v6h8v15H3V7h8z',
    face: 'M6 11h5v5H6zM13 11h5v5h-5z',
  },
  Tactician: generic(WHITE, `${GLARE}M11.3 14.5h1.4v4h-1.4z`),
  GenericRobot: generic(TEAL, 'M8 8h2.5v4H8zM13.5 8H16v4h-2.5zM8.5 15h7v1.5h-7z'),
  HideBot: generic(GREEN, 'M6 10h5v1.6H6zM13 10h5v1.6h-5z'),
  JumpBot: generic(GREEN, 'M12 6l5 6h-3v5h-4v-5H7z'),
  DodgeBot: generic(GREEN, 'M5 12l5-4v8zM19 12l-5-4v8z'),
  LongShotBot: generic(VERMILION, 'M5 11h9V8l5 4-5 4v-3H5z'),
  SemiAutoBot: generic(VERMILION, 'M7 8h2v8H7zM11 8h2v8h-2zM15 8h2v8h-2z'),
  ThirtyShotBot: generic(VERMILION, 'M7 7h4v4H7zM13 7h4v4h-4zM7 13h4v4H7zM13 13h4v4h-4z'),
  MarksmanBot: generic(VERMILION, 'M11 6h2v5h5v2h-5v5h-2v-5H6v-2h5z'),
  ScoutBot: generic(SKY, 'M5.5 12q6.5-7 13 0-6.5 7-13 0z'),
  TrackBot: generic(SKY, 'M12 18l-3.5-6a4 4 0 1 1 7 0z'),
  PeriscopeBot: generic(SKY, 'M9 18V6.5h8v4h-5V18z'),
};

// Any other type is a head with aerials, picked by its name.
const SPARE_BODIES = [
  'M10.5 1.5h3V6H18a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h4.5z',
  'M5 1.5h3V6h8V1.5h3V6l2.5 3v8L17 21.5H7L2.5 17V9L5 6z',
  'M10.5 1.5h3v4L20 8v2.5h3v5h-3V21H4v-5.5H1v-5h3V8l6.5-2.5z',
];
const SPARE_COLOURS = [GREEN, PURPLE, ORANGE, SKY, YELLOW, VERMILION, WHITE];

export function lookOf(type: string): Look {
  if (Object.hasOwn(LOOKS, type)) return LOOKS[type]!;
  const hash = [...type].reduce((sum, letter) => (31 * sum + letter.codePointAt(0)!) % 9973, 0);
  return {
    colour: SPARE_COLOURS[hash % SPARE_COLOURS.length]!,
    body: SPARE_BODIES[hash % SPARE_BODIES.length]!,
    face: `${EYES}M9 17h6v1.3H9z`,
  };
}

const TEAM_COLOURS = { red: VERMILION, blue: SKY, green: GREEN, yellow: YELLOW } as const;

export type Badge = { label: string; colour: `#${string}` };

/** A team that is called after a colour has that colour. The others share the rest. */
export function badgesOf(teams: readonly { name: string }[] = []): Badge[] {
  const names = teams.map(({ name }) => name.toLowerCase());
  const colours = new Map(Object.entries(TEAM_COLOURS));
  const unnamed = [...colours].flatMap(([name, colour]) => (names.includes(name) ? [] : colour));
  const spare = [...unnamed, PURPLE, SAND, WHITE] as const;
  return labelsOf(teams).map((label, team) => ({
    label,
    colour: colours.get(names[team]!) ?? spare[team % spare.length]!,
  }));
}

/** For what robots and agents draw. They are laid on thinly, so the same ones suit both themes. */
export const MARK_PAINTS: Readonly<Record<MarkColour, `#${string}`>> = {
  red: '#e5342a',
  orange: '#f28a1a',
  yellow: '#e8cf22',
  green: '#2fae55',
  blue: '#2f8de5',
  purple: '#a05be0',
  grey: '#8a8f99',
};
