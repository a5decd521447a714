// Asks which of a game's saved maps and rule sets to play with.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Design } from '../../engine/settings.ts';
import { listDesigns } from '../../kit/designs/store.ts';
import { Button } from '../pages/controls.tsx';
import { showModal } from '../settings/modal.tsx';
import { DesignPicker } from './design-picker.tsx';
import { type DesignChoice, loadDesign } from './playable.ts';

const TITLE = 'Use my design';
const STANDARD = [['', 'Standard']] as const;

function Card({
  game,
  first,
  onPick,
}: {
  game: string;
  first: DesignChoice;
  onPick(choice: DesignChoice): void;
}): VNode {
  const [map, setMap] = useState(first.map ?? '');
  const [rules, setRules] = useState(first.rules ?? '');
  const common = { game, offers: STANDARD, hidesWhenEmpty: true };
  return (
    <form class="panel card design-dialog" method="dialog">
      <h2>{TITLE}</h2>
      <DesignPicker {...common} label="Map" kind="map" value={map} onPick={setMap} />
      <DesignPicker {...common} label="Rules" kind="rules" value={rules} onPick={setRules} />
      <div class="buttons">
        <Button label="Cancel" type="submit" />
        <Button
          label="Use"
          colour="gold"
          type="submit"
          disabled={!map && !rules}
          onClick={() => onPick({ map, rules })}
        />
      </div>
    </form>
  );
}

/** It begins with the last changed map, or else the last changed rules. */
export async function askForDesign(game: string, onPick: (design: Promise<Design>) => void): Promise<void> {
  const [[map], [rules]] = await Promise.all([listDesigns('map', game), listDesigns('rules', game)]);
  const first = map ? { map: map.id } : { rules: rules?.id };
  showModal(TITLE, <Card {...{ game, first }} onPick={(choice) => onPick(loadDesign(game, choice))} />, () => {});
}
