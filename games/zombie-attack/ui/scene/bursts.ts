// The particle effects of each fight event.
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { bits, flare, glints, puffs, wave } from '../../../../src/kit/toon/bursts.ts';
import type { Burst } from '../../../../src/kit/toon/particles.ts';
import type { FightEvent } from '../../rules/combat/events.ts';
import { MARK } from './formation.ts';
import type { Attack } from './weaponry.ts';

const SLIME = ['#a8ff4a', '#6fe040'];
const SPARKS = ['#ffd83c', '#fff3c0'];
const SMOKE = ['#b8a0b8', '#9888b0'];

type Placed = [at: Vec3, ...layers: Burst[]];

const point = (x: number, y: number): Vec3 => ({ x, y, z: MARK.z + 0.5 });
const floor = (x: number): Vec3 => ({ x, y: 0.05, z: MARK.z });
const stars = (colours: string[]): Burst => ({ ...bits(colours, 6, 0.18, 5), stamp: 'star', whirl: 7 });

function blow(attack: Attack): Placed[] {
  const hit: Placed = [point(MARK.x - 0.3, 1.3), bits(SLIME, 12, 0.09, 5), flare('#ffd860', 0.5)];
  if (attack === 'shot') return [hit, [point(-0.4, 1.15), flare('#ffd060', 0.6), puffs(SMOKE, 3, 0.14, 1.5)]];
  if (attack === 'blast')
    return [hit, [hit[0], puffs(['#ff7a2a', '#ffd83c', '#6a5490'], 16, 0.45, 7)], [floor(MARK.x), wave('#ffd83c', 4)]];
  return [hit, [hit[0], attack === 'swing' || attack === 'punch' ? stars(SPARKS) : glints(SPARKS, 8, 6)]];
}

export function burstsOf(event: FightEvent, attack: Attack): Placed[] {
  switch (event.kind) {
    case 'blow':
      return blow(attack);
    case 'roll':
      return event.isBite
        ? [
            [point(-MARK.x + 0.3, 1.5), stars(['#ff4a5c', '#ffb0a0']), flare('#ff5060', 0.7)],
            [floor(-MARK.x), wave('#ff3c50', 2.6)],
          ]
        : [[point(-MARK.x, 0.15), puffs(SMOKE, 4, 0.16, 2)]];
    case 'worn-out':
      return [[point(-0.6, 1.2), { ...bits(['#e4eaff', '#c98a58'], 12, 0.13, 4.5), stamp: 'scrap', whirl: 12 }]];
    case 'felled':
      return [
        [point(MARK.x + 0.5, 0.4), puffs(['#8fd870', '#6ab880'], 5, 0.22, 3.5)],
        [floor(MARK.x), wave('#c8ff7a', 2)],
      ];
    case 'turned':
      return [
        [point(-MARK.x, 1.1), puffs(['#8fe060', '#7a50b0'], 10, 0.3, 6), glints(SLIME, 12, 6)],
        [floor(-MARK.x), wave('#a8ff4a', 3.4, 0.7)],
      ];
    case 'end': {
      const confetti = { ...bits(['#ffd83c', '#ff6f9c', '#6ff5ff'], 50, 0.11, 8), gravity: 7, drag: 2, seconds: 1.8 };
      return event.winner === 'people' ? [[point(0, 2.5), { ...confetti, stamp: 'scrap', whirl: 9 }]] : [];
    }
    default:
      return [];
  }
}
