import { boardOf } from '../rules/board.ts';

export const claims = {
  quick: { turnsEach: 15 },
  isSound({ position: { units, blocks, points } }, { map }) {
    const board = boardOf(map);
    const taken = [...blocks, ...units.map(({ cell }) => cell).filter((cell) => cell >= 0)];
    const isApart = new Set(taken).size === taken.length && taken.every((cell) => board.isOpen[cell]);
    return isApart && blocks.length === board.blocks.length && points >= 0;
  },
  disturbSecrets(state, viewer) {
    for (const unit of state.position.units.filter(({ side, isRevealed }) => side !== viewer && !isRevealed)) {
      Object.assign(unit, { type: 'dragon', flame: unit.flame && 8, spent: 2, hasFreeStep: true });
      if (unit.side === state.position.side) state.position.points = 0;
    }
    state.random.words = [1, 2, 3, 4];
  },
};
