// One measured figure, and the targets that it is held to.

export interface Target {
  atLeast?: number;
  atMost?: number;
}

export interface Figure extends Target {
  name: string;
  value: number;
  unit: string;
  /** The same figure of the release, from the same run. */
  released?: number;
  /** For `value / released`. Without one, a figure that has a target may be a tenth worse than the release's. */
  ratio?: Target;
}

const holds = (value: number, { atLeast = value, atMost = value }: Target): boolean =>
  value >= atLeast && value <= atMost;

function ratioTargetOf({ ratio, atLeast, atMost }: Figure): Target {
  return ratio ?? (atLeast !== undefined ? { atLeast: 0.9 } : atMost !== undefined ? { atMost: 1.1 } : {});
}

export const isMet = (figure: Figure): boolean =>
  holds(figure.value, figure) && (!figure.released || holds(figure.value / figure.released, ratioTargetOf(figure)));

function lineFor(name: string, value: number, unit: string, target: Target): string {
  const { atLeast, atMost } = target;
  const bound = atLeast !== undefined ? `at least ${atLeast}` : atMost !== undefined ? `at most ${atMost}` : '';
  const verdict = bound && `${holds(value, target) ? 'met' : 'MISSED'}: ${bound}`;
  return `${name.padEnd(62)} ${rounded(value).padStart(8)} ${unit.padEnd(12)} ${verdict}`.trimEnd();
}

const rounded = (value: number): string => String(Number(value.toPrecision(3)));

export function linesOf(figure: Figure): string {
  const { name, value, unit, released } = figure;
  const line = lineFor(name, value, unit, figure);
  if (!released) return line;
  return `${line}\n${lineFor(`  against the release's ${rounded(released)}`, value / released, 'x', ratioTargetOf(figure))}`;
}
