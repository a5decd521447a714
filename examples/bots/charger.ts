// A bot for Crown Chase. With the crown she runs as the hard bot does. Without it she takes the shortest way to its wearer.
import { bots, game, navMapOf } from 'rumpus-arcade/games/crown-chase';

const charger: typeof bots = {
  name: 'Charger',
  create(brief) {
    const runner = bots.create({ ...brief, level: 'hard' });
    const { paths } = navMapOf(brief.config);
    return {
      decide(view) {
        const wearer = view.rivals.find(({ id }) => id === view.crown.holder);
        const { own } = view;
        if (!wearer || !own) return runner.decide(view);
        const next = paths.waypoint(own, wearer);
        const stride = Math.hypot(next.x - own.x, next.z - own.z) || 1;
        const [moveX, moveZ] = [(next.x - own.x) / stride, (next.z - own.z) / stride];
        const isNear = Math.hypot(wearer.x - own.x, wearer.z - own.z) < 1.5;
        return { ...game.idle, moveX, moveZ, jump: next.isLedge === true, swipe: isNear };
      },
    };
  },
};

export default charger;
