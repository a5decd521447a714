// The design that the editor sends along to a new room, whose lobby then loads it by itself.
import type { Design } from '../../engine/settings.ts';

let awaited: { code: string; design: Design } | undefined;

/** Follow it with a move to that room. */
export function handOverToRoom(design: Design, code: string): void {
  awaited = { code, design };
}

/** Gives it only once, so that the host's later choices stand. */
export function claimHandover(code: string | undefined): Design | undefined {
  if (!awaited || awaited.code !== code) return undefined;
  const { design } = awaited;
  awaited = undefined;
  return design;
}
