// The select screen: who she is, and what she wears.
import { Group } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { element, rectWithin, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import type { NavDirection } from '../../../../src/kit/input/menu-navigation.ts';
import type { OpenAct } from '../../../../src/kit/prelude.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { View } from '../../rules/view.ts';
import { Avatar } from '../characters/avatar.ts';
import { CONTESTANTS } from '../characters/contestants.ts';
import { type Look, lookFor, usualLook } from '../characters/looks.ts';
import { MONSTERS } from '../characters/monsters.ts';
import { createStudio, PortraitSet } from '../characters/portraits.ts';
import {
  type Choice,
  COLOURINGS,
  DYES,
  HAIRDOS,
  OPTIONS,
  type Option,
  OUTFITS,
  signatureOf,
  VALUES,
} from '../characters/wardrobe.ts';
import { staged } from '../cutscene.ts';
import { GOLD } from '../palette.ts';
import { addMirror, BackdropCamera, BULB, createBackdrop, spotlightOn } from './backdrop.ts';

const PODIUM = { x: -0.85, y: 0.22, z: 0.6 };
const MIRROR = { at: [1.12, 0, -0.5], turn: [0, -0.22, 0], scale: 0.9 } as const;
const AUDIENCE = { yaw: 0.1, pitch: 0.08 };
/** She waves, poses, and twirls once, in a round of this many seconds. */
const ROUND = { wave: 1.6, twirl: 3.4, seconds: 6 };

function buildFurniture(): Group {
  const model = new Model({ receivesShadow: true, detail: 1.4 });
  model.group({ at: [PODIUM.x, 0, PODIUM.z] }, () => {
    model.cylinder(['#c2187a', '#ff5fa8'], [0, 0.1, 0], [1.02, 0.98, 0.2], { sides: 32, rim: 0 });
    model.cylinder('#ffc4e0', [0, 0.2, 0], [0.95, 0.95, 0.04], { sides: 32, ink: 0, rim: 0 });
    model.hoop(GOLD, [0, 0.2, 0], 0.98, 0.035, { sides: 32, gloss: 0.8 });
    times(20, (_, share) => model.ball('#fff3c4', [Math.sin(share * TAU), 0.09, Math.cos(share * TAU)], 0.05, BULB));
  });
  model.group(MIRROR, () => addMirror(model, ['#1f8a6a', '#2b1a66']));
  return model.build().root;
}

/** The select screen's picture: she turns on a podium, and the mirror beside her shows what she really is. */
class Turntable {
  readonly backdrop = createBackdrop();
  private readonly camera = new BackdropCamera();
  private readonly her: Avatar;
  private readonly reflection: Avatar;
  private time = 0;

  constructor(look: Look) {
    this.her = new Avatar(look, true);
    this.reflection = new Avatar(look);
    // The model is flattened against the glass to look like a reflection.
    const glass = new Group().add(this.reflection.root);
    glass.position.set(MIRROR.at[0], 0.34, MIRROR.at[2] + 0.08);
    glass.rotation.set(...MIRROR.turn);
    glass.scale.set(0.76, 0.76, 0.16);
    this.backdrop.add(buildFurniture(), ...spotlightOn(PODIUM), this.her.root, glass);
  }

  draw(display: Display, look: Look, window: DOMRect, seconds: number): void {
    const { her, reflection } = this;
    if (look.key !== her.costume.look.key) {
      this.time = 0;
      for (const avatar of [her, reflection]) avatar.jolt(-4);
    }
    this.time += seconds;
    const round = this.time % ROUND.seconds;
    const facing = prefersCalm()
      ? 0.2
      : 0.2 + Math.sin(this.time * 1.3) * 0.2 + ease(round, ROUND.twirl, ROUND.seconds) * TAU;
    const act = round < ROUND.wave ? 'wave' : 'pose';
    her.perform(staged(0, PODIUM, { look, act, decay: 'fresh', facing }), AUDIENCE, seconds);
    const monster = {
      look,
      act,
      decay: 'monster',
      mood: act === 'wave' ? 'crowned' : 'hunting',
      facing: -0.15,
    } as const;
    reflection.perform(staged(0, { x: 0, y: 0, z: 0 }, monster), { yaw: 0, pitch: 0 }, seconds);
    this.camera.frame(display.size, window, 4.5, 3.6);
    display.draw(this.backdrop, this.camera);
  }
}

const ROWS: Record<Exclude<Option, 'contestant'>, { label: string; values: readonly { name: string }[] }> = {
  outfit: { label: 'Outfit', values: OUTFITS },
  hair: { label: 'Hair', values: HAIRDOS },
  dye: { label: 'Dye', values: DYES },
  colour: { label: 'Colour', values: COLOURINGS },
};

/** Image URLs, by contestant. They are rendered once per page load, one a frame. */
const headshots: string[] = [];

function takeHeadshot(display: Display): void {
  const studio = createStudio();
  const avatar = new Avatar(usualLook(headshots.length));
  const portraitSet = PortraitSet.take(display, studio, avatar, ['fresh']);
  if (portraitSet) headshots.push(portraitSet.of('fresh', 'crowned'));
  avatar.costume.dispose();
  studio.free();
}

function button(className: string, label: string, onClick: () => void, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(element('button', className, ...children), { type: 'button', onclick: onClick });
  made.setAttribute('aria-label', label);
  return made;
}

export class Select implements OpenAct<View> {
  private readonly window = element('div', 'dressing-window');
  private readonly name = element('h1', 'shout');
  private readonly line = element('p', 'dressing-line');
  private readonly secret = element('b');
  private readonly faces = CONTESTANTS.map(({ name }, index) => {
    const picture = Object.assign(element('img'), { alt: '' });
    const face = button('dressing-face', name, () => this.set('contestant', index), picture, element('span', '', name));
    setStyle(face, '--colour', COLOURINGS[index]!.colour);
    return { face, picture };
  });
  private readonly rows = new Map<Option, HTMLElement>();
  private look!: Look;
  /** The row that left and right work on. */
  private option: Option = 'contestant';
  private headshotsShown = 0;
  private turntable: Turntable | undefined;

  constructor(
    layer: HTMLElement,
    private readonly display: Display,
    private choice: Choice,
    private readonly onChoose: (choice: Choice) => void,
  ) {
    this.rows.set('contestant', element('div', 'dressing-faces', ...this.faces.map(({ face }) => face)));
    for (const [option, { label }] of Object.entries(ROWS) as [Option, { label: string }][]) {
      const arrow = (step: number, words: string): HTMLElement =>
        button(`dressing-arrow ${words.toLowerCase()}`, `${words} ${label.toLowerCase()}`, () =>
          this.step(option, step),
        );
      const value = element('span', '', element('small', '', label), element('output'));
      this.rows.set(option, element('div', `dressing-row ${option}`, arrow(-1, 'Previous'), value, arrow(1, 'Next')));
    }
    const secret = element('p', 'dressing-secret', element('small', '', 'Under the paint'), this.secret);
    this.window.append(secret);
    const panel = element(
      'section',
      'panel dressing-panel',
      element('h2', '', 'Choose your contestant'),
      ...this.rows.values(),
    );
    layer.append(element('div', 'dressing', element('header', '', this.name, this.line), this.window, panel));
    this.show();
  }

  draw({ seconds }: Frame<View>): void {
    if (headshots.length < CONTESTANTS.length) takeHeadshot(this.display);
    // Another split-screen pane may have rendered some.
    if (this.headshotsShown !== headshots.length) {
      this.headshotsShown = headshots.length;
      this.show();
    }
    this.turntable ??= new Turntable(this.look);
    this.turntable.draw(this.display, this.look, rectWithin(this.window.closest('.dressing')!, this.window), seconds);
  }

  nudge(way: NavDirection): void {
    const step = way === 'left' || way === 'up' ? -1 : 1;
    if (way === 'left' || way === 'right') this.step(this.option, step);
    else this.option = OPTIONS.at((OPTIONS.indexOf(this.option) + step) % OPTIONS.length)!;
    this.show();
  }

  close(): void {
    this.turntable?.backdrop.free();
  }

  private step(option: Option, step: number): void {
    this.set(option, (this.choice[option] + step + VALUES) % VALUES);
  }

  /** A newly chosen contestant starts with her own outfit, hair and colours. */
  private set(option: Option, value: number): void {
    this.option = option;
    if (value !== this.choice[option]) {
      this.choice = option === 'contestant' ? signatureOf(value) : { ...this.choice, [option]: value };
    }
    this.onChoose(this.choice);
    this.show();
  }

  private show(): void {
    const { choice } = this;
    this.look = lookFor(choice);
    const { name, line, monster, colour, hair } = this.look;
    setText(this.name, name);
    setText(this.line, line);
    setText(this.secret, MONSTERS[monster].name);
    for (const [index, { face, picture }] of this.faces.entries()) {
      face.setAttribute('aria-pressed', String(index === choice.contestant));
      if (!picture.src && headshots[index]) picture.src = headshots[index];
    }
    for (const [option, row] of this.rows) {
      row.classList.toggle('current', option === this.option);
      if (option !== 'contestant') setText(row.querySelector('output')!, ROWS[option].values[choice[option]]!.name);
      setStyle(row, '--swatch', option === 'dye' ? hair[1] : colour);
    }
  }
}
