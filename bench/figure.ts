// One measured figure, and the target that it is held to.

export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

export const isMet = ({ value, atLeast = value, atMost = value }: Figure): boolean =>
  value >= atLeast && value <= atMost;

export function lineOf(figure: Figure): string {
  const { name, value, unit, atLeast, atMost } = figure;
  const target = atLeast !== undefined ? `at least ${atLeast}` : atMost !== undefined ? `at most ${atMost}` : '';
  const verdict = target && `${isMet(figure) ? 'met' : 'MISSED'}: ${target}`;
  return `${name.padEnd(62)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(12)} ${verdict}`.trimEnd();
}
