// The import rules of docs/architecture.md. Any folder may import the engine, and itself.

const GAME = 'games/[^/]+';
const SAME_GAME = 'games/$1';
const HEADLESS = 'src/(registry|protocol|replay|history|table|bots|room|lab|arena|client)';

const MAY_IMPORT = {
  'src/engine': [],
  'src/registry': [],
  'src/protocol': [],
  'src/replay': ['src/(protocol|registry)'],
  'src/history': ['src/(protocol|replay)'],
  'src/table': ['src/(protocol|replay|registry)'],
  'src/bots': ['src/(protocol|table)'],
  'src/room': ['src/(table|bots|registry|protocol|replay|history)'],
  'src/lab': ['src/(table|bots|registry|replay)'],
  'src/arena': ['src/lab'],
  'src/client': ['src/protocol'],
  'src/library': ['src/(table|bots|lab|arena|registry|replay)'],
  'src/testing': ['src/(table|bots|library|protocol|registry|replay)'],
  'src/programs': ['src/(bots|registry|plugins)'],
  'src/plugins': ['src/(bots|registry)'],
  'src/kit': [],
  'src/web': [HEADLESS, 'src/kit', 'games'],
  'src/server': [HEADLESS, 'src/(programs|plugins)'],
  'src/cli': [HEADLESS, 'src/(server|programs|plugins|testing)'],
  'games/undead': ['src/kit'],
  'games/([^/]+)/rules': [`${SAME_GAME}/rules`],
  'games/([^/]+)/bots': [`${SAME_GAME}/(rules|bots)`],
  'games/([^/]+)/tools': [`${SAME_GAME}/(rules|bots|tools)`, 'src/registry'],
  'games/([^/]+)/(?:ui|editor)': [`${SAME_GAME}/(rules|tools|ui|editor|cover\\.avif)`, 'games/undead', 'src/kit'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, others]) => ({
  name: `imports-of-${folder.replace('/([^/]+)', '').replace(/\W+/g, '-')}`,
  comment: 'See the table of folders in docs/architecture.md.',
  from: { path: `^${folder}/` },
  to: {
    path: '^(src|games)/',
    pathNot: ['src/engine', ...(folder.includes('(') ? [] : [folder]), ...others].map((to) => `^${to}(/|$)`),
  },
}));

const rules = [
  ...layers,
  {
    name: 'known-folders-only',
    comment: 'A new folder needs a line in the table above.',
    from: { path: `^(src|${GAME})/.+/`, pathNot: Object.keys(MAY_IMPORT).map((folder) => `^${folder}/`) },
    to: {},
  },
  {
    name: 'the-engine-knows-no-game',
    comment: 'Ask the registry.',
    from: { path: '^src/', pathNot: '^src/(index|web/(registry|games))\\.ts$' },
    to: { path: '^games/' },
  },
  {
    name: 'games-are-reached-by-their-manifests',
    from: { path: '^(src/|games/index)' },
    to: { path: '^games/', pathNot: `^(games/index|${GAME}/(ui/)?manifest)\\.ts$` },
  },
  {
    name: 'a-manifest-loads-its-own-game',
    from: { path: '^games/([^/]+)/manifest\\.ts$' },
    to: { pathNot: [`^${SAME_GAME}/(rules|bots|tools)/`, '^src/registry/manifest'] },
  },
  {
    name: 'node-only-outside-the-pages',
    from: { pathNot: '^src/(server|cli|programs|plugins|testing)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'screens-only-in-web-kit-and-ui',
    from: { pathNot: `^(src/(web|kit)|games/undead|${GAME}/(ui|editor))/` },
    to: { path: 'node_modules/(three|preact|@preact)/' },
  },
  {
    name: 'colyseus-only-in-its-adapter',
    from: { pathNot: '^src/(server/(rooms/(transport|colyseus-room)|cluster/redis)|client/online)\\.ts$' },
    to: { path: 'node_modules/@colyseus/' },
  },
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: { path: `^${GAME}/test/` },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
