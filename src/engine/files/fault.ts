// What is wrong with a hand-written file, and where.

/** Both are counted from 1, as editors do. */
export interface Place {
  line: number;
  column: number;
}

/** Thrown inside the reader, which does not know the file's name until it reports the fault. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

/** Its message is one line for the person who wrote the file: its name, the place, and what was expected. */
export class FileError extends Error {}

/** Runs `read`, and turns any Fault into a FileError that begins with `source`. */
export function withSource<Value>(source: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const where = error.place ? `, line ${error.place.line}, column ${error.place.column}` : '';
    throw new FileError(`${source}${where}: ${error.message}`);
  }
}

/** Control characters, line breaks and text-direction marks, which can change how a terminal shows a line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb]/gu;

/** Escapes those characters. `spell` is given four hexadecimal digits. */
export const printableAs = (text: string, spell: (digits: string) => string): string =>
  text.replace(UNPRINTABLE, (code) => spell(code.charCodeAt(0).toString(16).padStart(4, '0')));

export const printable = (text: string): string => printableAs(text, (digits) => `\\u${digits}`);

/** Keeps the line feeds. JSON keeps its value. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

const MAX_QUOTED = 40;

/** Someone's own words, made safe and short enough for a one-line message. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, MAX_QUOTED * 2 + 1)];
  return printable(JSON.stringify(letters.length > MAX_QUOTED ? `${letters.slice(0, MAX_QUOTED).join('')}…` : text));
}
