// Writes a game's page for the authors of bots. Ranges come from its shapes, and all else from its types.
import ts from 'typescript';

const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const rounded = (number) => Number(number.toFixed(2));

/** The node that describes a value, below those that only say how it is sent. */
const bare = (node) => (['optional', 'shared'].includes(node?.kind) ? bare(node.item) : node);

function simpleText(checker, types, node) {
  if (node?.isPress) return 'true or false. A press counts once';
  if (node?.kind === 'number' && node.max < 0xffffff * node.step) return `${rounded(node.min)} to ${rounded(node.max)}`;
  return types
    .map((type) => (type.isLiteral() ? `\`${JSON.stringify(type.value)}\`` : checker.typeToString(type)))
    .sort()
    .join(', ')
    .replace('false, true', 'true or false');
}

/** `seen` has the path at which each type of object was first listed. */
function rowsOf(checker, type, path, about, node, seen) {
  const all = type.isUnion() ? type.types : [type];
  const types = all.filter(({ flags }) => !(flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null)));
  const row = (text) =>
    path ? [`| \`${path}\` | ${cell(text)}${types.length < all.length ? ', or absent' : ''} | ${cell(about)} |`] : [];
  const [first] = types;
  if (!types.every(({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return row(simpleText(checker, types, bare(node)));
  if (checker.isArrayLikeType(first)) {
    const item = checker.getIndexTypeOfType(first, ts.IndexKind.Number);
    return rowsOf(checker, item, `${path}[]`, about, bare(node)?.item, seen);
  }
  const whole = checker.getNonNullableType(type);
  if (seen.has(whole)) return row(`As \`${seen.get(whole)}\``);
  seen.set(whole, path);
  const fieldsOf = (each, prefix) =>
    each.getProperties().flatMap((field) => {
      const comment = ts.displayPartsToString(field.getDocumentationComment(checker));
      const inner = bare(node)?.fields?.[field.name];
      return field.name === 'lag'
        ? []
        : rowsOf(checker, checker.getTypeOfSymbol(field), prefix + field.name, comment, inner, seen);
    });
  if (types.length === 1) return [...row('object'), ...fieldsOf(first, path && `${path}.`)];
  const variantOf = (each) => {
    const fields = each
      .getProperties()
      .map(
        (field) =>
          `${field.name}: ${checker.typeToString(checker.getTypeOfSymbol(field)).split(' | ').sort().join(' | ')}`,
      );
    return `| \`${path || 'move'}\` | \`{ ${cell(fields.join(', '))} }\` | |`;
  };
  // A field of a variant gets a row of its own if there is more to say of it.
  const details = types
    .flatMap((each) => fieldsOf(each, `${path || 'move'}.`))
    .filter((line) => /[^ ] \|$|\| object|\.\w+[.[]/.test(line));
  return [...row('One of the following'), ...types.map(variantOf), ...new Set(details)];
}

/** One that is destructured, or that is a cache's key, is named by what it holds. */
function parameterName(checker, parameter) {
  if (!/^(__\d|key)$/.test(parameter.name)) return parameter.name;
  const type = checker.getTypeOfSymbol(parameter);
  const kinds = {
    format: 'map',
    tuning: 'config',
    mode: 'config',
    next: 'board',
    width: 'board',
    line: 'plan',
    phase: 'view',
    patches: 'field',
    x: 'point',
  };
  const isResources = type.getProperty('offers');
  return isResources ? 'resources' : kinds[Object.keys(kinds).find((key) => type.getProperty(key))];
}

/** Returns a function that gives the page of each of these games. */
export function openPages(ids) {
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    resolveJsonModule: true,
  };
  const program = ts.createProgram(
    ids.map((id) => `games/${id}/library.ts`),
    options,
  );
  const checker = program.getTypeChecker();
  return ({ id, name }, game, probes) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(`games/${id}/library.ts`));
    const exported = new Map(
      checker.getExportsOfModule(module).map((each) => [each.name, checker.getAliasedSymbol(each)]),
    );
    const tableOf = (typeName, shape) => [
      '| Field | Value | Meaning |',
      '| --- | --- | --- |',
      ...rowsOf(checker, checker.getDeclaredTypeOfSymbol(exported.get(typeName)), '', '', shape, new Map()),
    ];
    const functions = [...exported].flatMap(([key, symbol]) => {
      const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
      return signature
        ? [
            `| \`${key}(${signature.parameters.map((each) => parameterName(checker, each)).join(', ')})\` | ${cell(comment)} |`,
          ]
        : [];
    });
    const isByTurns = game.clock === 'turns';
    return [
      `# ${name} for bots`,
      '',
      `To write a bot for this game, start with [the guide](../../docs/bots.md). Its probes are ${probes.map((each) => `\`${each}\``).join(', ')}.`,
      isByTurns
        ? 'Each view comes with the moves on offer.'
        : `It has ${game.clock.ticksPerSecond} ticks a second. Places are in metres, with \`y\` up. Angles are in radians, from +z towards +x. Times are ticks.`,
      'This page is written from the game’s schemas and types.',
      '',
      isByTurns ? '## Moves' : '## Input',
      '',
      ...tableOf(isByTurns ? 'Move' : 'Input', game.inputShape),
      '',
      '## View',
      '',
      ...tableOf('View', game.viewShape),
      '',
      '## Library',
      '',
      `\`rumpus-arcade/games/${id}\` exports \`game\`, \`bots\`, their types, and these.`,
      '',
      '| Function | What it gives |',
      '| --- | --- |',
      ...functions,
      '',
    ].join('\n');
  };
}
