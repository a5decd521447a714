// Small matrices, for fitting.

export type Matrix = number[][];

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
export function inverseOf(matrix: Matrix): Matrix {
  const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (const at of rows.keys()) {
    const pivot = rows[at]!.map((value) => value / rows[at]![at]!);
    for (const [index, row] of rows.entries())
      rows[index] = index === at ? pivot : row.map((value, column) => value - row[at]! * pivot[column]!);
  }
  return rows.map((row) => row.slice(matrix.length));
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
