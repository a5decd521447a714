// What the HUD calls each snowman.
import type { Seat } from '../../../../src/engine/game.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { colourOf } from '../palette.ts';
import { hatOf } from './signs.ts';

export const nameOf = ({ occupants }: Frame<View>, seat: Seat): string => occupants[seat]?.name ?? `Seat ${seat + 1}`;

/** His hat and name, in his colour. */
export function nameplate(frame: Frame<View>, seat: Seat, config: Config): HTMLElement {
  const name = playerName(seat === frame.seat ? 'You' : nameOf(frame, seat));
  const plate = element('span', 'snow-plate', ...hatOf(seat, config), name);
  setStyle(plate, '--colour', colourOf(seat, frame.seat, config));
  return plate;
}
