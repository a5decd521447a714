import { loadGame, playMatch } from 'rumpus-arcade';

const chase = await loadGame('crown-chase');

// With the crown she runs as the hard bot does. Without it she heads straight for its wearer.
const charger: typeof chase.bots = {
  create(brief) {
    const runner = chase.bots.create({ ...brief, level: 'hard' });
    return {
      decide(view) {
        const wearer = view.rivals.find(({ id }) => id === view.crown.holder);
        if (!wearer || !view.own) return runner.decide(view);
        const [x, z] = [wearer.x - view.own.x, wearer.z - view.own.z];
        const gap = Math.sqrt(x * x + z * z) || 1;
        return { ...chase.game.idle, moveX: x / gap, moveZ: z / gap, swipe: gap < 1.5 };
      },
    };
  },
};

let wins = 0;
for (let seed = 1; seed <= 10; seed++) {
  const { outcome } = playMatch(chase, { seed, players: 2, seats: [charger, 'easy'], tuning: { matchSeconds: 60 } });
  if (outcome.winners.includes(0)) wins++;
}
console.log(`The charger won ${wins} of 10.`);
