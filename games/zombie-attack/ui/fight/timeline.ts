// Plays a fight's events over time. Each is generated when its turn comes, and takes effect at its moment of impact.
import type { FightEvent } from '../../rules/combat/events.ts';
import { fight } from '../../rules/combat/fight.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { narrator } from '../../tools/story.ts';
import { FightState } from './fight-state.ts';
import { timingOf } from './timings.ts';

const LOG_LINES = 300;

/** A step is one roll and its result, or the meeting that opens a duel. */
const opensStep = ({ kind }: FightEvent): boolean => kind === 'roll' || kind === 'duel';

export interface TimedEvent {
  event: FightEvent;
  age: number;
  hasLanded: boolean;
}

export type Listener = (event: FightEvent, moment: 'begins' | 'lands') => void;

export class Timeline {
  readonly fightState: FightState;
  /** Undefined before the first duel, between steps, and after the end. */
  current: TimedEvent | undefined;
  /** How many log lines there have been in all. */
  told = 0;
  /** How many seconds it has been asked to play, at normal speed. */
  played = 0;
  private lines: string[] = [];
  private next: FightEvent | undefined;
  private readonly events: Generator<FightEvent, void>;
  private readonly tell: (event: FightEvent) => string[];

  constructor(scenario: Scenario, seed: number) {
    this.fightState = new FightState(scenario);
    this.events = fight(scenario, seed);
    this.tell = narrator(scenario);
    this.pull();
    while (this.next && !opensStep(this.next)) this.land(this.pull()!);
  }

  get hasEnded(): boolean {
    return !this.current && !this.next;
  }

  /** The latest lines of the log. */
  get log(): string[] {
    return this.lines.slice(-LOG_LINES);
  }

  /** Starts the next event, unless one is under way. */
  begin(listener?: Listener): void {
    const event = this.current ? undefined : this.pull();
    if (!event) return;
    this.current = { event, age: 0, hasLanded: false };
    listener?.(event, 'begins');
  }

  /** Plays on for `seconds`. With `isStep` it stops before the next step, and then `current` is undefined. */
  advance(seconds: number, isStep: boolean, listener?: Listener): void {
    this.played += seconds;
    for (let left = seconds; ; ) {
      if (!this.current && (!this.next || (isStep && opensStep(this.next)))) return;
      this.begin(listener);
      const current = this.current!;
      const [lands, ends] = timingOf(current.event);
      current.age += left;
      if (!current.hasLanded && current.age >= lands) {
        current.hasLanded = true;
        this.land(current.event);
        listener?.(current.event, 'lands');
      }
      if (current.age < ends) return;
      left = current.age - ends;
      this.current = undefined;
    }
  }

  private pull(): FightEvent | undefined {
    const event = this.next;
    this.next = this.events.next().value ?? undefined;
    return event;
  }

  private land(event: FightEvent): void {
    const lines = this.tell(event);
    this.fightState.enter(event);
    this.told += lines.length;
    for (const line of lines) this.lines.push(line);
    if (this.lines.length > LOG_LINES * 2) this.lines = this.log;
  }
}
