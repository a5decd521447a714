// The settings: sound and picture, aiming, and each game's keys and pad buttons. A change takes effect at once.
import './settings.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gamesWith } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { AxisSetter, useUnmappedModel } from './axis-setter.tsx';
import { Choice, Pick, Slider, Switch } from './fields.tsx';
import { showModal } from './modal.tsx';
import { Remapper } from './remapper.tsx';

const percent = (value: number): string => `${Math.round(value * 100)}%`;

function General(): VNode {
  return (
    <>
      <Slider name="musicVolume" label="Music" range={[0, 1, 0.05]} show={percent} />
      <Slider name="effectsVolume" label="Effects" range={[0, 1, 0.05]} show={percent} />
      <Pick name="textSize" label="Text size" captions={{ normal: 'Normal', large: 'Large', largest: 'Largest' }} />
      <Pick name="motion" label="Motion" captions={{ system: 'As device', full: 'Full', reduced: 'Reduced' }} />
      <Pick name="graphics" label="Graphics" captions={{ auto: 'Auto', low: 'Low', high: 'High' }} />
      <Switch name="showsReactions" label="Reactions" note="Show other people's reactions and pings." />
      <Slider name="fieldOfViewDegrees" label="Field of view" range={[60, 120, 5]} show={(value) => `${value}°`} />
    </>
  );
}

function Aiming(): VNode {
  const games = gamesWith('isMouseCaptureOptional')
    .map((id) => manifestOf(id).name)
    .join(' and ');
  return (
    <>
      <Slider name="lookSensitivity" label="Sensitivity" range={[0.1, 3, 0.05]} show={(value) => value.toFixed(2)} />
      <Switch name="invertsLook" label="Invert look" note="Push up to look down." />
      <Switch name="assistsAim" label="Aim assist" note="For touch, and gently for pads." />
      <Switch name="swapsSticks" label="Swap sticks" note="On a pad, move with the right stick." />
      {games && <Switch name="steersCamera" label="Capture the mouse" note={`In ${games}. Otherwise, drag to look.`} />}
    </>
  );
}

const PAGES = { general: 'General', aiming: 'Aiming', controls: 'Controls' };

function Settings({ game }: { game: string | undefined }): VNode {
  const [chosen, setPage] = useState('general');
  const model = useUnmappedModel();
  const captions: Record<string, string> = model === undefined ? PAGES : { ...PAGES, pad: 'Pad' };
  const page = chosen in captions ? chosen : 'general';
  return (
    <section class="panel card settings">
      <form method="dialog">
        <h1>Settings</h1>
        <Choice label="Page" captions={captions} value={page} onChoose={setPage} />
        <Button label="Done" colour="gold" type="submit" />
      </form>
      <div class="settings-page">
        {page === 'general' && <General />}
        {page === 'aiming' && <Aiming />}
        {page === 'controls' && <Remapper first={game} />}
        {page === 'pad' && <AxisSetter key={model} model={model!} />}
      </div>
    </section>
  );
}

export function showSettings(game: string | undefined, onClose: () => void, until: AbortSignal): void {
  showModal('Settings', <Settings game={game} />, onClose, until);
}
