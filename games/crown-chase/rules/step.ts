// One tick of Crown Chase, in the order that the rules apply.
import { bump } from '../../../src/engine/bumps.ts';
import { pick } from '../../../src/engine/random.ts';
import { remember } from '../../../src/engine/rewind.ts';
import { isPushed } from '../../../src/engine/stick.ts';
import { watchStuck } from '../../../src/engine/stuck.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { isChaseOn } from './clock.ts';
import { contestCrown } from './crown.ts';
import type { Input } from './input.ts';
import { run } from './movement.ts';
import { score, watchLead } from './score.ts';
import { BUILD, stageOf } from './stage.ts';
import type { Config, Contestant, State } from './state.ts';
import { tendTasks } from './tasks.ts';
import { layTrails, trailUnder } from './trails.ts';
import { tendMakeup, vanityWanted } from './vanities.ts';

/** A vanity has one user at a time. A tie on the same tick is decided at random. */
function seatAt(vanity: number, { contestants, tick, random }: State, config: Config): void {
  if (contestants.some(({ touchUp }) => touchUp?.vanity === vanity)) return;
  const rivals = contestants.filter((rival) => vanityWanted(rival, tick, config) === vanity);
  pick(random, rivals).touchUp = { vanity, startedAt: tick };
}

const isAtVanity = ({ touchUp }: Contestant): boolean => touchUp !== undefined;

export function step(state: State, inputs: readonly Input[], config: Config): void {
  const tick = ++state.tick;
  const { contestants, tallies } = state;
  for (let seat = 0; seat < inputs.length; seat++) tallies[seat]!.look = inputs[seat]!.look || tallies[seat]!.look;
  if (!isChaseOn(tick, config.tuning)) return;

  for (let seat = 0; seat < contestants.length; seat++) run(contestants[seat]!, inputs[seat]!, tick, state, config);
  // Someone at a vanity cannot be pushed.
  bump(stageOf(config.map).world, BUILD, contestants, isAtVanity);
  remember(state.past, contestants);

  for (let seat = 0; seat < contestants.length; seat++) {
    const contestant = contestants[seat]!;
    const tally = tallies[seat]!;
    if (tendMakeup(contestant, tick, config) === 'finished') {
      tally.touchUps++;
      tally.touchedUpAt = tick;
    }
    watchStuck(tally.stuck, contestant, isPushed(inputs[seat]!), TICKS_PER_SECOND);
  }
  for (let seat = 0; seat < contestants.length; seat++) {
    const vanity = vanityWanted(contestants[seat]!, tick, config);
    if (vanity !== undefined) seatAt(vanity, state, config);
  }

  contestCrown(state, inputs, config);
  const holder = state.crown.holder === undefined ? undefined : contestants[state.crown.holder];
  state.slowedBy = holder?.isSlowed ? trailUnder(holder, state.trail, tick, config.tuning)?.seat : undefined;
  for (let seat = 0; seat < contestants.length; seat++) tendTasks(state, contestants[seat]!, config);
  layTrails(state, config.tuning);
  score(state, config.tuning);
  watchLead(state, config.tuning);
}
