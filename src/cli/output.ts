// What commands print on standard output: one JSON value, or text in columns.

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

export const printJson = (value: unknown): void => print(JSON.stringify(value, undefined, 2));

/** Lines up the cells of every row. An empty row is a blank line. */
export function columns(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column));
  return rows.map((row) => row.map(padded).join('   ').trimEnd()).join('\n');
}
