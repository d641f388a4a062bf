// A package imports only those before it, and never an app.
const PACKAGES = ['core', 'wumpus', 'sandbox', 'exercises', 'programs', 'marking'];
const IN_BROWSERS = '^(packages/(core|wumpus|sandbox|exercises)|apps/web)/src/';

// Within a package, a folder imports only from those before it. Folders in brackets stand side by
// side: none imports another. Type-only imports count.
export const LAYERS = {
  'packages/core':
    'support model robot robots field scenario engine replay contests viewing referee',
  'packages/wumpus': 'game formats inference solver agents analysis viewing',
  'packages/sandbox': 'program protocol [guest remote] host',
  'packages/exercises': '[format games examples] [task lessons] players results',
  'packages/programs': 'system process languages [loading starters simulators]',
  'packages/marking':
    '[settings sheets intake similarity] [measuring roster] marks [choice gradebook] reports output class contest',
  'apps/web':
    'platform ui documents workers workspace [field editor] views scores [screens player] shell',
  'apps/cli': 'io batch [battle wumpus] tournament [marking lessons] tui commands',
};

export const layersOf = (order) =>
  order.match(/\[.+?\]|\S+/g).map((layer) => layer.match(/[\w-]+/g));

function rulesOf([place, order]) {
  const layers = layersOf(order);
  const source = `^${place}/src/`;
  const folderRules = layers.flatMap((layer, index) =>
    layer.map((folder) => ({
      name: `order-of-folders`,
      severity: 'error',
      from: { path: `${source}${folder}/` },
      to: {
        path: source,
        pathNot: `${source}(${[folder, ...layers.slice(0, index).flat()].join('|')})/`,
      },
    })),
  );
  const unlisted = {
    name: 'folder-has-no-place-in-the-order',
    severity: 'error',
    from: {},
    to: { path: `${source}(?!(${layers.flat().join('|')})/)[^/]+/` },
  };
  return [...folderRules, unlisted];
}

/** Matches a package by its name and by its folder. */
const anyOf = (names) => `^(@robotwar|packages|apps)/(${names.join('|')})(/|$)`;

const orderOfPackages = PACKAGES.map((name, index) => ({
  name: 'order-of-packages',
  severity: 'error',
  from: { path: `^packages/${name}/` },
  to: { path: anyOf(['[^/]+']), pathNot: anyOf(PACKAGES.slice(0, index + 1)) },
}));

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'import-a-package-by-its-name',
      severity: 'error',
      from: { path: '^((?:packages|apps)/[^/]+)/' },
      to: { path: '^(packages|apps)/[^/]+/src/', pathNot: '^$1/' },
    },
    {
      name: 'no-node-in-a-browser',
      severity: 'error',
      from: { path: IN_BROWSERS },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-node-package-in-a-browser',
      severity: 'error',
      from: { path: IN_BROWSERS },
      to: { path: anyOf(['programs', 'marking', 'cli']) },
    },
    ...orderOfPackages,
    ...Object.entries(LAYERS).flatMap(rulesOf),
  ],
  options: {
    doNotFollow: '(^|/)(node_modules|dist)/',
    exclude: '\\.test\\.tsx?$',
    tsPreCompilationDeps: true,
  },
};
