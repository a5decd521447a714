// Assigns pads to players as they are plugged in and out. A browser identifies a pad only by an index, which may
// change.
import { PAD, type PadReading } from '../../kit/input/pads.ts';

export interface Claim {
  index: number;
  model: string;
  /** Otherwise his seat waits for it. */
  isPlugged: boolean;
}

type Pad = Pick<PadReading, 'index' | 'model' | 'pressed' | 'isActive'>;

/** By place, where the first player's is the only one that may be empty. A claim that stands is the same object. */
export function claimsAfter(
  before: readonly (Claim | undefined)[],
  pads: readonly Pad[],
  pluggedBefore: readonly number[],
): (Claim | undefined)[] {
  const isIt = (claim: Claim, { index, model }: Pad): boolean => claim.index === index && claim.model === model;
  const claims = before.map((claim) =>
    claim?.isPlugged && !pads.some((pad) => isIt(claim, pad)) ? { ...claim, isPlugged: false } : claim,
  );
  const isNew = ({ index }: Pad): boolean => !pluggedBefore.includes(index);
  function give(place: number, isHis: (pad: Pad) => boolean): void {
    const isFree = ({ index }: Pad): boolean => !claims.some((claim) => claim?.isPlugged && claim.index === index);
    const pad = pads.find((each) => isFree(each) && isHis(each));
    if (pad) claims[place] = { index: pad.index, model: pad.model, isPlugged: true };
  }

  // In order: the same pad, a pad of the same model, then any spare pad that is pressed. The first player has a
  // keyboard, so he comes last.
  const fits: ((claim: Claim, pad: Pad) => boolean)[] = [
    (claim, pad) => isNew(pad) && isIt(claim, pad),
    (claim, pad) => isNew(pad) && claim.model === pad.model,
    (_, { pressed }) => pressed.includes(PAD.a),
  ];
  for (const isFitting of fits) {
    for (const place of [...claims.keys()].slice(1).concat(0)) {
      const claim = claims[place];
      if (claim && !claim.isPlugged) give(place, (pad) => isFitting(claim, pad));
    }
  }
  if (!claims[0]) give(0, ({ isActive }) => isActive);
  return claims;
}
