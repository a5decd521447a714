// A keyboard and mouse, a pad or a phone, drawn with a game's actions on it.
import type { JSX } from 'preact';
import { bindingsOf } from './input/bindings.ts';
import { nameOf } from './input/labels.ts';
import type { ControlScheme, Device } from './input/scheme.ts';
import type { KeyList } from './lesson.ts';
import { GOLD } from './lesson-art.tsx';
import { Pad } from './lesson-pad.tsx';
import { Phone } from './lesson-phone.tsx';

interface Props {
  keys: KeyList;
  /** A turn-based game has none. */
  scheme: ControlScheme | undefined;
}

const MOUSE_BUTTONS = ['Click', 'Middle click', 'Right click'];
const isOnMouse = (key: string): boolean => key === 'Mouse' || MOUSE_BUTTONS.includes(key);

function Caps({ of, does }: { of: string; does: string }): JSX.Element {
  const letters = of === 'Arrows' ? [...'↑←↓→'] : does === 'Move' ? (of.includes(' ') ? of.split(' ') : [...of]) : [];
  if (letters.length !== 4) return <kbd>{of}</kbd>;
  return (
    <span class="lesson-cluster">
      {letters.map((letter, at) => (
        <kbd key={at}>{letter}</kbd>
      ))}
    </span>
  );
}

function Desk({ keys, scheme }: Props): JSX.Element {
  // Help names an action's key, and its mouse button is as good.
  const clicks = Object.entries(scheme ? bindingsOf(scheme) : {}).flatMap(([action, controls]): KeyList => {
    const [button, label] = [controls.map(nameOf).find(isOnMouse), scheme?.buttons[action]?.label];
    return button && label && !keys.some(([key]) => key === button) ? [[button, label]] : [];
  });
  const onMouse = [...keys.filter(([key]) => isOnMouse(key)), ...clicks];
  const fillOf = (button: string): string => (onMouse.some(([key]) => key === button) ? GOLD : '#fff');
  return (
    <>
      <ul class="lesson-keyboard">
        {keys.map(
          ([key, does]) =>
            !isOnMouse(key) && (
              <li key={does}>
                <Caps of={key} does={does} /> {does}
              </li>
            ),
        )}
      </ul>
      {onMouse.length > 0 && (
        <div class="lesson-mouse">
          <svg class="lesson-art" viewBox="0 0 40 56" aria-hidden="true">
            <rect x="2" y="2" width="36" height="52" rx="18" fill="#fff" />
            <path d="M20 2V25H2V20A18 18 0 0 1 20 2Z" fill={fillOf('Click')} />
            <path d="M20 2V25H38V20A18 18 0 0 0 20 2Z" fill={fillOf('Right click')} />
          </svg>
          {onMouse.map(([key, does]) => (
            <p key={key}>
              <small>{key}</small> {does}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

export function DeviceDrawing({ device, keys, scheme }: Props & { device: Device }): JSX.Element {
  const label = `Controls. ${keys.map(([key, does]) => `${does}: ${key}`).join('. ')}`;
  return (
    <div class="lesson-device" data-device={device} role="img" aria-label={label}>
      {device === 'keyboard' ? (
        <Desk keys={keys} scheme={scheme} />
      ) : (
        <svg class="lesson-art" viewBox="0 0 340 150" aria-hidden="true">
          {device === 'pad' ? <Pad keys={keys} /> : <Phone keys={keys} scheme={scheme} />}
        </svg>
      )}
    </div>
  );
}
