// The map and the minds overlay: their buttons and their keys, which work in a pause and for a spectator too.
import { element, icon, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import type { ScreenContext } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import { townOf } from '../../rules/town.ts';
import { LIGHT_BULB, TREASURE_MAP } from '../icons.ts';
import type { Minds } from './minds.ts';
import type { Scene } from './scene.ts';
import { toolButton } from './tool-button.ts';
import { TownMap } from './town-map.ts';

export class Tools {
  readonly element: HTMLElement;
  /** The map in its corner, and opened. */
  readonly small: HTMLElement;
  readonly large: HTMLElement;
  isMapOpen = false;
  private readonly maps: Record<'small' | 'large', TownMap>;
  private readonly keys = { map: element('kbd'), minds: element('kbd') };
  private readonly toggleMap = (): void => {
    this.isMapOpen = !this.isMapOpen;
  };

  constructor(
    private readonly context: ScreenContext<Config>,
    private readonly minds: Minds,
  ) {
    const town = townOf(context.config);
    const { toggleMap } = this;
    this.maps = { small: new TownMap(town, 'small'), large: new TownMap(town, 'large') };
    this.small = toolButton('Open the map', toggleMap, this.maps.small.element);
    const heading = element('header', '', town.map.name, toolButton('Close the map', toggleMap, '×'));
    this.large = element('section', 'panel shelter-chart', heading, this.maps.large.element);
    this.large.ariaLabel = 'Map';
    this.large.dataset.study = '';
    this.large.hidden = true;
    this.element = element(
      'div',
      'shelter-tools',
      toolButton('Minds', () => minds.toggle(), icon(LIGHT_BULB), this.keys.minds),
      toolButton('Map', toggleMap, icon(TREASURE_MAP), this.keys.map),
    );
  }

  show(scene: Scene): void {
    const { minds } = this;
    const { controls, foldMenu } = this.context;
    const deeds = {
      map: this.toggleMap,
      minds: () => minds.toggle(),
      previous: () => minds.turn(-1),
      next: () => minds.turn(1),
    };
    for (const [button, deed] of Object.entries(deeds)) {
      while (controls.takePress(button)) {
        deed();
        if (minds.isOpen || this.isMapOpen) foldMenu();
      }
    }
    for (const [button, key] of Object.entries(this.keys)) setText(key, scene.keyOf(button));
    setShown(this.large, this.isMapOpen);
    this.maps[this.isMapOpen ? 'large' : 'small'].show(scene);
    setShown(this.small, !this.isMapOpen);
  }
}
