// What commands print. It may contain users' text, so control characters are escaped.
import { printable, printableAs, printableLines } from '../engine/files/fault.ts';

export const print = (text: string): void => void process.stdout.write(`${printableLines(text)}\n`);

export const printLine = (line: string): void => print(printable(line));

/** One line on standard error. */
export const say = (line: string): void => void process.stderr.write(`${printable(line)}\n`);

/** It shows in a browser as it would have. */
export const printHtml = (html: string): void =>
  print(printableAs(html, (digits) => (digits === '000a' ? '\n' : `&#x${digits};`)));

const CHUNK_LENGTH = 16_384;

/** Draws lines only as fast as they are read, and no more of them once the reader has left. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  const isTaken = (text: string) => new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
  let chunk = '';
  for (const line of lines) {
    chunk += `${printable(line)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await isTaken(chunk))) return;
    chunk = '';
  }
  await isTaken(chunk);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, undefined, 2));

/** Lines up the cells of every row. An empty row is a blank line. */
export function columns(cells: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const rows = cells.map((row) => row.map(printable));
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column));
  return rows.map((row) => row.map(padded).join('   ').trimEnd()).join('\n');
}
