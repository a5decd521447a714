// A phone between two thumbs, with a game's stick and buttons on it, or the taps that a turn-based game takes.
import type { JSX } from 'preact';
import type { ControlScheme } from './input/scheme.ts';
import type { KeyList } from './lesson.ts';
import { At, GOLD, INK, type Place, Stroke } from './lesson-art.tsx';
import { Label } from './lesson-pad.tsx';

/** The first is the main action's. */
const BUTTONS = [
  [274, 92],
  [222, 100],
  [224, 40],
  [278, 34],
  [172, 100],
] as const;

const Thumb = (place: Place): JSX.Element => (
  <At {...place}>
    <path d="M-13 70V12A13 13 0 0 1 13 12V70" fill="#ffd2a8" />
    <rect x="-7" y="5" width="14" height="16" rx="6" fill="#ffece0" stroke-width="1.2" />
  </At>
);

function Taps({ keys }: { keys: KeyList }): JSX.Element {
  return (
    <>
      {keys.map(([key, does], at) => (
        <At key={does} x={54} y={14 + (120 * (at + 0.5)) / keys.length}>
          <circle r="11" fill="none" stroke="#d81b74" />
          <circle r="6" fill={GOLD} />
          <text x="20" y="5" font-size="14" fill={INK} stroke="none">
            {key}: {does.toLowerCase()}
          </text>
        </At>
      ))}
      <Thumb x={298} y={104} tilt={-50} />
    </>
  );
}

function Sticks({ keys, scheme }: { keys: KeyList; scheme: ControlScheme }): JSX.Element {
  const doneBy = (control: string): string | undefined => keys.find(([key]) => key === control)?.[1];
  const buttons = Object.values(scheme.buttons).filter(({ label, hasNoTouchButton }) => label && !hasNoTouchButton);
  const dragged = doneBy('Drag');
  return (
    <>
      <circle cx="76" cy="90" r="28" fill="#fff" />
      <circle cx="76" cy="90" r="14" fill={GOLD} />
      <Label x={76} y={50} anchor="middle">
        {doneBy('Stick') ?? 'Move'}
      </Label>
      {dragged && (
        <>
          <Stroke d="M134 54H170M140 48l-6 6 6 6M164 48l6 6-6 6" colour={GOLD} />
          <Label x={152} y={34} anchor="middle">{`Drag to ${dragged.toLowerCase()}`}</Label>
        </>
      )}
      {buttons.slice(0, BUTTONS.length).map(({ label, icon }, at) => (
        <At key={label} x={BUTTONS[at]![0]} y={BUTTONS[at]![1]}>
          <circle r={at ? 16 : 22} fill={at ? '#fff' : GOLD} />
          <path d={icon} transform={`scale(${at ? 0.044 : 0.06}) translate(-256 -256)`} fill={INK} stroke="none" />
          <Label x={0} y={at ? 25 : 31} anchor="middle">
            {label}
          </Label>
        </At>
      ))}
      <Thumb x={72} y={94} tilt={48} />
      <Thumb x={292} y={98} tilt={-58} />
    </>
  );
}

export const Phone = ({ keys, scheme }: { keys: KeyList; scheme: ControlScheme | undefined }): JSX.Element => (
  <>
    <rect x="18" y="3" width="304" height="142" rx="20" fill={INK} />
    <rect x="28" y="9" width="284" height="130" rx="12" fill="#e6dcfa" />
    {scheme ? <Sticks keys={keys} scheme={scheme} /> : <Taps keys={keys} />}
  </>
);
