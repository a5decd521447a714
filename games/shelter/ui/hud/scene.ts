// What every part of the HUD receives each frame: the view, and values derived from it that they share.
import type { Device } from '../../../../src/kit/input/controls.ts';
import type { Frame, ScreenContext } from '../../../../src/kit/screen.ts';
import { TICKS_PER_SECOND } from '../../rules/clock.ts';
import type { Config, Likeness, Shelter } from '../../rules/state.ts';
import { type Site, type Town, townOf } from '../../rules/town.ts';
import type { PersonView, View, ZombieView } from '../../rules/view.ts';
import { NAMES } from '../../rules/words.ts';
import type { Viewport } from '../viewport.ts';

export type Agent = PersonView | ZombieView;

/** The part that needs no screen. */
export interface Situation extends Frame<View> {
  config: Config;
  town: Town;
  isEscape: boolean;
  /** The player, while he is a living person in the town. */
  me: PersonView | undefined;
  /** The players' group, with its dead and those on the bus. */
  group: readonly PersonView[];
  home: Shelter;
  site: Site;
}

export interface Scene extends Situation {
  viewport: Viewport;
  /** In pixels. */
  size: { width: number; height: number; em: number };
  device: Device;
  /** A button's label on the input device in use. */
  keyOf(button: string): string;
  portrait(likeness: Likeness, isTurned?: boolean): string;
}

/** On a touch screen a button is named by its caption. */
const TOUCH_WORDS: Record<string, string> = { shoot: 'Shoot', use: 'Use', call: 'Call', map: 'tap it' };

export function situationOf(frame: Frame<View>, config: Config): Situation {
  const { own, people, home, shelters } = frame.view;
  const town = townOf(config);
  return {
    ...frame,
    config,
    town,
    isEscape: config.mode === 'escape',
    me: own?.body === 'person' ? people.find((person) => person.id === own.id && isAlive(person)) : undefined,
    group: people.filter((person) => person.home === home),
    home: shelters[home]!,
    site: town.sites[home]!,
  };
}

export function sceneOf(
  frame: Frame<View>,
  { config, controls }: ScreenContext<Config>,
  viewport: Viewport & Pick<Scene, 'portrait'>,
  size: Scene['size'],
): Scene {
  const device = controls.device.value;
  return {
    ...situationOf(frame, config),
    viewport,
    size,
    device,
    keyOf: (button) => (device === 'touch' ? (TOUCH_WORDS[button] ?? '') : controls.labelOf(button)),
    portrait: (likeness, isTurned) => viewport.portrait(likeness, isTurned),
  };
}

export const isPerson = (agent: Agent): agent is PersonView => 'fate' in agent;

export const isAlive = ({ fate }: PersonView): boolean => fate === 'alive';

/** People and zombies are numbered apart. */
export const keyOfAgent = (agent: Agent): string => `${isPerson(agent) ? 'person' : 'zombie'} ${agent.id}`;

export const isOwn = (agent: Agent, { view: { own } }: Scene): boolean =>
  own?.id === agent.id && own.body === (isPerson(agent) ? 'person' : 'zombie');

export const personOf = ({ view }: Scene, id: number | undefined): PersonView | undefined =>
  view.people.find((person) => person.id === id);

/** A companion whom a player has taken over keeps his own name. */
export function nameOf(agent: Agent, { occupants }: Situation): string {
  if (isPerson(agent)) return occupants[agent.id]?.name ?? NAMES[agent.name]!;
  const { was } = agent;
  return was ? `Zombie ${occupants[was.seat ?? -1]?.name ?? NAMES[was.name]}` : 'Zombie';
}

export const secondsSince = (tick: number, { view }: Scene): number => (view.tick - tick) / TICKS_PER_SECOND;

/** It is 0 or less once the bus is at its stop. */
export const secondsToBus = (scene: Scene): number => scene.config.tuning.bus.arrivesSeconds - secondsSince(0, scene);

export const isBusDue = (scene: Scene): boolean =>
  scene.isEscape && secondsToBus(scene) <= scene.config.tuning.bus.warningSeconds;

export const isShieldLow = ({ home, config }: Scene): boolean => home.shield < config.tuning.shield.max / 4;
