// The line at the foot of a watcher's picture, which says who is being followed.
import './caption.css';
import { playerName } from './announcer.ts';
import { element, setShown, setText, withAttributes } from './elements.ts';

export class Caption {
  private readonly name = playerName('');
  private readonly remark = element('span');
  readonly element = withAttributes(element('div', 'panel hud-caption', this.name, this.remark), { hidden: '' });

  show(words: { name: string; remark: string } | undefined): void {
    setShown(this.element, words !== undefined);
    if (!words) return;
    setText(this.name, words.name);
    setText(this.remark, words.remark);
  }
}
