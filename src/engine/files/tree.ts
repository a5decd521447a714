// From JSON text, with comments and trailing commas allowed, to values that remember where they were written.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { Fault, type Place, quoted } from './fault.ts';

const MAX_DEPTH = 32;

/** A value takes far more memory than its text does, so a limit on bytes is not enough. */
const MAX_VALUES = 250_000;

/** What was typed on a command line has no place. */
interface Placed {
  place?: Place;
}

export interface Entry extends Placed {
  key: string;
  value: Tree;
}

export type Tree = Placed &
  (
    | { kind: 'object'; entries: Entry[] }
    | { kind: 'list'; items: Tree[] }
    | { kind: 'plain'; value: string | number | boolean | null }
  );

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'a number such as 2.5',
  UnexpectedEndOfNumber: 'a number such as 2.5',
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfComment: 'a closing */',
  UnexpectedEndOfString: 'a closing double quote on the same line',
  InvalidUnicode: 'four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'a backslash to be written as \\\\',
  InvalidCharacter: 'text without tabs or control characters',
};

const placeAt = (line: number, column: number): Place => ({ line: line + 1, column: column + 1 });

export function treeOf(text: string): Tree {
  const open: Tree[] = [];
  let root: Tree | undefined;
  let label: Omit<Entry, 'value'> = { key: '' };
  let values = 0;

  function add(tree: Tree): void {
    if (++values > MAX_VALUES) throw new Fault(`the file is too large. The limit is ${MAX_VALUES} values.`, tree.place);
    const parent = open.at(-1);
    if (parent?.kind === 'object') parent.entries.push({ key: label.key, place: label.place, value: tree });
    else if (parent?.kind === 'list') parent.items.push(tree);
    else root = tree;
    if (tree.kind !== 'plain' && open.push(tree) > MAX_DEPTH) {
      throw new Fault(`brackets are nested too deeply. The limit is ${MAX_DEPTH} levels.`, tree.place);
    }
  }

  visit(
    text,
    {
      onObjectBegin: (_at, _length, line, column) => add({ kind: 'object', entries: [], place: placeAt(line, column) }),
      onArrayBegin: (_at, _length, line, column) => add({ kind: 'list', items: [], place: placeAt(line, column) }),
      onLiteralValue: (value, _at, _length, line, column) =>
        add({ kind: 'plain', value, place: placeAt(line, column) }),
      onObjectProperty(key, _at, _length, line, column) {
        label = { key, place: placeAt(line, column) };
      },
      // The parser also reports the end of a bracket that the file never closes, just before it reports the error.
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onError(code, at, length, line, column) {
        const expected = EXPECTED[printParseErrorCode(code)] ?? 'a plain number, or text in straight double quotes';
        const found = length ? `found ${quoted(text.slice(at, at + length))}` : 'the file ends here. Is it cut off?';
        throw new Fault(`expected ${expected}, but ${found}${length ? '.' : ''}`, placeAt(line, column));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  if (!root) throw new Fault('the file is empty. Expected a JSON object, from { to }.', placeAt(0, 0));
  return root;
}
