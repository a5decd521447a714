// The import rules of docs/architecture.md. Any folder may import `sim`, and itself.

const GAME = 'games/[^/]+';
const SAME_GAME = 'games/$1';
const HEADLESS = ['files', 'catalog', 'protocol', 'replay', 'history', 'table', 'room', 'lab', 'client'];

const MAY_IMPORT = {
  sim: [],
  files: [],
  'games/([^/]+)/rules': [`${SAME_GAME}/rules`],
  'games/([^/]+)/bots': [`${SAME_GAME}/(rules|bots)`],
  'games/([^/]+)/tools': [`${SAME_GAME}/(rules|bots|tools)`, 'files'],
  'games/([^/]+)/ui': [`${SAME_GAME}/(rules|tools|ui)`, 'kit'],
  catalog: [`${GAME}/(rules|bots|tools)`],
  protocol: [],
  replay: ['protocol', 'files', 'catalog'],
  history: ['protocol', 'replay'],
  table: ['protocol', 'replay'],
  room: ['table', 'catalog', 'protocol', 'replay', 'history'],
  lab: ['table', 'catalog', 'replay'],
  client: ['protocol'],
  library: ['table', 'catalog', 'replay'],
  kit: [],
  web: [...HEADLESS, 'kit', `${GAME}/ui`],
  server: HEADLESS,
  cli: [...HEADLESS, 'server'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, others]) => ({
  name: `imports-of-${folder.replace('/([^/]+)/', '-')}`,
  comment: 'See the table of folders in docs/architecture.md.',
  from: { path: `^src/${folder}/` },
  to: {
    path: '^src/',
    pathNot: ['sim', ...(folder.includes('(') ? [] : [folder]), ...others].map((to) => `^src/${to}/`),
  },
}));

const rules = [
  ...layers,
  {
    name: 'known-folders-only',
    comment: 'A new folder needs a line in the table above.',
    from: { path: '^src/.+/', pathNot: Object.keys(MAY_IMPORT).map((folder) => `^src/${folder}/`) },
    to: {},
  },
  {
    name: 'games-are-named-only-by-their-lists',
    from: { path: '^src/web/', pathNot: '^src/web/games\\.ts$' },
    to: { path: '^src/games/' },
  },
  { name: 'node-only-in-server-and-cli', from: { pathNot: '^src/(server|cli)/' }, to: { dependencyTypes: ['core'] } },
  {
    name: 'screens-only-in-web-kit-and-ui',
    from: { pathNot: `^src/(web|kit|${GAME}/ui)/` },
    to: { path: 'node_modules/(three|preact|@preact)/' },
  },
  {
    name: 'colyseus-only-in-its-adapter',
    from: { pathNot: '^src/(server/(rooms|colyseus-room|guarded-socket|redis)|client/online)\\.ts$' },
    to: { path: 'node_modules/@colyseus/' },
  },
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
