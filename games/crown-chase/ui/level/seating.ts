// Where the audience stands: in rising rows beyond each side that it watches from.
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { StageMap } from '../../rules/stage.ts';
import { type Face, pointOn } from './faces.ts';
import { bays } from './trinkets.ts';

export const STANDS = { rows: 5, rowMetres: 1.3 };
export const RUNWAY = { reach: 1.7, length: 3.6, y: 0.62 };
const MAX_FANS = 300;

/** From backstage one looks out along the runway. */
export const hasRunway = ({ theme }: StageMap): boolean => theme === 'backstage';

/** How far beyond the edge a row is, and how high. */
export const tierOf = (row: number): { out: number; y: number } => ({
  out: 1.4 + row * STANDS.rowMetres,
  y: 0.15 + row * 0.6,
});

export interface Place extends Vec3 {
  /** Towards the stage. */
  yaw: number;
  row: number;
}

export function placesOf(map: StageMap, faces: readonly Face[]): Place[] {
  const audienceFaces = faces.filter(({ kind }) => kind === 'audience');
  const gap = Math.max(1.1, (audienceFaces.reduce((sum, { length }) => sum + length, 0) * STANDS.rows) / MAX_FANS);
  return audienceFaces.flatMap((face) =>
    times(STANDS.rows, (row) => {
      const { out, y } = tierOf(row);
      const reach = face.length / 2 - 0.3 - (row % 2) * gap * 0.5;
      return bays(-reach, reach, gap)
        .filter((x) => !hasRunway(map) || Math.abs(x) > RUNWAY.reach + 0.3 || out > RUNWAY.length + RUNWAY.reach - 0.2)
        .map((x) => ({ ...pointOn(face, x, y, (scatter(x + row) - 0.5) * 0.4 - out), yaw: face.yaw, row }));
    }).flat(),
  );
}
