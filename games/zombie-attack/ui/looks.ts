// The looks of a run's survivors, alive or turned, and of the players.
import type { Seat } from '../../../src/engine/game.ts';
import { type Look, type OutfitName, PLAYER_OUTFITS, survivorLook, zombieLook } from '../../undead/figures/figures.ts';
import type { HordeZombie } from '../rules/hordes.ts';
import type { Night } from '../rules/state.ts';
import type { Calling, Survivor } from '../rules/survivors.ts';
import type { Looks } from './fight/looks.ts';
import type { Pictures } from './scene/thumbnails.ts';
import type { CardPictures } from './ui-state.ts';

const UNIFORMS: Partial<Record<Calling, OutfitName>> = { nurse: 'doctor', courier: 'scavenger' };
const SEAT_OUTFITS: readonly OutfitName[] = [
  'player1',
  'defender',
  'leader',
  'scavenger',
  'doctor',
  ...PLAYER_OUTFITS.slice(1),
];
const GIANT_SIZE = 1.55;

const lookOf = ({ look, calling }: Pick<Survivor, 'look' | 'calling'>, isTurned = false): Look =>
  survivorLook(look, UNIFORMS[calling] ?? 'townsfolk', isTurned);

export const lookOfSeat = (seat: Seat, isTurned = false): Look =>
  survivorLook(seat + 11, SEAT_OUTFITS[seat]!, isTurned);

function lookOfHordeZombie({ look, was, isGiant }: HordeZombie): Look {
  const own = was ? lookOf({ look, calling: was.calling }, true) : zombieLook(look);
  return isGiant ? { ...own, size: GIANT_SIZE } : own;
}

export const looksOf = ({ people, zombies }: Night['scenario']): Looks => ({
  person: (person, isTurned) => lookOf(people[person]!, isTurned),
  zombie: (zombie) => lookOfHordeZombie(zombies[zombie]!),
});

export const cardPicturesOf = (pictures: Pictures): CardPictures => ({
  person: (person, mood) =>
    mood === 'turned' ? pictures.face(lookOf(person, true)) : pictures.face(lookOf(person), mood),
  zombie: (zombie) => pictures.face(lookOfHordeZombie(zombie)),
  weapon: (type) => pictures.weapon(type),
});
