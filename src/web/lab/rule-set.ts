// The rules of A or of B. They are a rule set in My designs from their first change on.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../engine/game.ts';
import { OpenDesign } from '../../kit/designs/open-design.ts';
import { freeName } from '../../kit/designs/records.ts';
import { getDesign } from '../../kit/designs/store.ts';
import { useDesigns } from '../../kit/designs/use-designs.ts';
import { type Tuning, tuningIn } from '../designer/contents.ts';
import { changesIn } from './form.ts';

export interface RuleSet {
  /** Undefined while it loads. */
  tuning: Tuning | undefined;
  /** Undefined for the standard rules. */
  name: string | undefined;
  change(tuning: Tuning, name?: string): void;
}

/** `isShared` is for one that A and B both use: a change then makes a new one, and leaves the other side alone. */
export function useRuleSet(
  game: Game,
  id: string | undefined,
  isShared: boolean,
  setId: (id: string) => void,
): RuleSet {
  const [held, setHeld] = useState<{ saved: OpenDesign; tuning: Tuning }>();
  const taken = useDesigns('rules', game.id) ?? [];
  const onId = useRef(setId);
  onId.current = setId;
  const open = id !== undefined && held?.saved.id.value === id ? held : undefined;
  const saved = open?.saved;

  useEffect(() => {
    let isWanted = id !== undefined && !saved;
    if (isWanted)
      void getDesign(id!).then((design) => {
        if (isWanted && design) setHeld({ saved: new OpenDesign(design), tuning: changesIn(game, tuningIn(design)) });
      });
    return () => {
      isWanted = false;
    };
  }, [id, saved]);
  useLayoutEffect(() => {
    if (!saved) return undefined;
    const stopFollowing = saved.follow((design) => setHeld({ saved, tuning: changesIn(game, tuningIn(design)) }));
    const stopListening = saved.id.subscribe((now) => now !== id && onId.current(now!));
    return () => {
      stopFollowing();
      stopListening();
    };
  }, [saved]);

  function change(wanted: Tuning, name?: string): void {
    const tuning = changesIn(game, wanted);
    const isNew = !saved || (isShared && name === undefined);
    const target = isNew ? new OpenDesign({ kind: 'rules', game: game.id, name: freeName('My rules', taken) }) : saved;
    const savedId = target.save({ tuning }, name);
    setHeld({ saved: target, tuning });
    if (savedId !== id) setId(savedId);
  }

  return { tuning: id === undefined ? {} : open?.tuning, name: saved?.name.value, change };
}
