// What the game's own bots want, most urgent first.
import { gather, meet } from './gathering.ts';
import { leave, muster } from './leaving.ts';
import {
  bringBack,
  deliver,
  escort,
  fetch,
  freeAFriend,
  home,
  hunt,
  restock,
  type Strategy,
  thinOut,
} from './objectives.ts';

/** Each bot needs its own, since it remembers where it has been. */
export function fullStrategy(): Strategy {
  const urges = [freeAFriend, bringBack, meet, leave, muster, deliver, gather(), restock, fetch, hunt, thinOut, escort];
  return (scene) => {
    for (const urge of urges) {
      const objective = urge(scene);
      if (objective) return objective;
    }
    return home(scene);
  };
}
