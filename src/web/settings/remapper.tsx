// A game's actions, each with its keys and pad buttons. Pick one, and press another to take its place.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bindingsOf, type Control, isOnPad, MOVES, rebound, remap } from '../../kit/input/bindings.ts';
import { nameOf } from '../../kit/input/labels.ts';
import type { ControlScheme } from '../../kit/input/scheme.ts';
import { DOWNLOAD_FAILED, gamesWith, useGame } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { Choice } from './fields.tsx';
import { listenForControl } from './listening.ts';

interface Slot {
  action: string;
  isPad: boolean;
  /** Undefined where the action has nothing on this device. */
  control: Control | undefined;
}

const SIDES = [false, true];

const MODIFIER = /^(Control|Alt|Meta|OS)(Left|Right)$/;
const NO_MODIFIERS = "Ctrl, Alt and Meta can't be used: with another key they work the browser. Ctrl+W closes the tab.";

const titleOf = ({ buttons }: ControlScheme, action: string): string =>
  MOVES[action]?.label ?? (buttons[action]!.label || action.replace(/^./, (first) => first.toUpperCase()));

/** Returns a message that says what was bound, and what happened to any action that had the control. */
function bind(scheme: ControlScheme, { action, control: replaced }: Slot, control: Control): string {
  if (MODIFIER.test(control)) return NO_MODIFIERS;
  const bindings = bindingsOf(scheme);
  const loser = Object.keys(bindings).find((other) => other !== action && bindings[other]!.includes(control));
  remap(scheme, rebound(bindings, action, control, replaced));
  const done = `${titleOf(scheme, action)} is now ${nameOf(control)}.`;
  if (!loser) return done;
  return `${done} ${titleOf(scheme, loser)} had it, and ${replaced ? `is now ${nameOf(replaced)}` : 'has lost it'}.`;
}

function Table({ scheme }: { scheme: ControlScheme }): VNode {
  const [asked, setAsked] = useState<Slot>();
  const [news, setNews] = useState('Pick a key or a button to change it.');

  useLayoutEffect(() => {
    if (!asked) return undefined;
    return listenForControl(asked.isPad, (control) => {
      setNews(control ? bind(scheme, asked, control) : 'Nothing was changed.');
      setAsked(undefined);
    });
  }, [asked]);

  function chip(slot: Slot, place: number): VNode {
    const { action, isPad, control } = slot;
    const isAsked = asked?.action === action && asked.isPad === isPad && asked.control === control;
    const name = control ? nameOf(control) : 'None';
    return (
      <button
        key={place}
        class={control ? 'settings-key' : 'settings-key unbound'}
        type="button"
        aria-label={`${titleOf(scheme, action)}, ${isPad ? 'pad' : 'keyboard'}: ${name}`}
        aria-pressed={isAsked}
        data-listening={isAsked || undefined}
        onClick={() => setAsked(slot)}
      >
        {isAsked ? 'Press…' : name}
      </button>
    );
  }

  function reset(): void {
    remap(scheme);
    setNews('The controls are as they came.');
  }

  const wanted = asked?.isPad ? 'a pad button' : 'a key, or click it again for a mouse button';
  return (
    <>
      <table class="settings-keys">
        <thead>
          <tr>
            <th>Action</th>
            <th>Keyboard</th>
            <th>Pad</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(bindingsOf(scheme)).map(([action, all]) => (
            <tr key={action}>
              <th scope="row">{titleOf(scheme, action)}</th>
              {SIDES.map((isPad) => {
                const own = all.filter((control) => isOnPad(control) === isPad);
                const slots = (own.length ? own : [undefined]).map((control) => ({ action, isPad, control }));
                return <td key={isPad}>{slots.map(chip)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <p role="status">{asked ? `Press ${wanted}. Esc or Start keeps it.` : news}</p>
        <Button label="Reset" onClick={reset} />
      </footer>
    </>
  );
}

const REAL_TIME_GAMES = gamesWith('isRemappable');

export function Remapper({ first = '' }: { first: string | undefined }): VNode {
  const [id, setId] = useState(REAL_TIME_GAMES.includes(first) ? first : REAL_TIME_GAMES[0]!);
  const loaded = useGame(id);
  const captions = Object.fromEntries(REAL_TIME_GAMES.map((game) => [game, manifestOf(game).name]));
  return (
    <>
      <Choice label="Game" captions={captions} value={id} onChoose={setId} />
      {typeof loaded === 'object' && 'scheme' in loaded.ui ? (
        <Table key={id} scheme={loaded.ui.scheme} />
      ) : (
        <p class="waiting">{loaded === 'failed' ? DOWNLOAD_FAILED : 'Loading…'}</p>
      )}
    </>
  );
}
