// Whether the map can be played, and the buttons that hand it to the lab, to solo play and to a room.
import type { VNode } from 'preact';
import { Refusal } from '../../client/connection.ts';
import { createRoom } from '../../client/online.ts';
import { isSeries } from '../../engine/settings.ts';
import { arcade } from '../arcade.ts';
import { hasServer } from '../base.ts';
import { designId } from '../designer/playable.ts';
import { handOverToRoom } from '../designer/room-handover.ts';
import { probeInLab } from '../lab/probe-request.ts';
import { Button } from '../pages/controls.tsx';
import { goTo } from '../route.ts';
import { playDesign } from '../solo/visit.ts';
import type { Checker } from './checker.ts';
import type { EditorParts } from './drawing.tsx';
import { faultsOf, placeOf } from './faults.ts';
import { readRuleSet } from './rule-set.ts';
import type { EditorState } from './state.ts';

export function Checks({ editor, camera, checker }: EditorParts): VNode {
  const { work, faults = [] } = checker.verdict.value ?? {};
  const count = faults.length ? `✗ ${faults.length} to mend` : '✓ Ready to play';
  return (
    <section class="editor-checks" aria-label="Checks" aria-busy={!checker.faults} data-faults={faults.length}>
      <p role="status">{work ? count : 'Checking…'}</p>
      <ol tabindex={faults.length ? 0 : undefined}>
        {faults.map((fault, index) => {
          const at = placeOf(work!.plan, fault);
          function show(): void {
            camera.reveal(at!);
            editor.chosen.value = editor.plan.things.filter(({ x, z }) => x === at!.x && z === at!.z);
          }
          return (
            <li key={index}>
              {fault.text}{' '}
              {at && (
                <button type="button" onClick={show}>
                  Show
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Trials({ editor, checker }: { editor: EditorState; checker: Checker }): VNode {
  const { game } = editor.format;

  /** The lab takes any well-formed map, since it can show what is wrong with one. */
  function isFit(isForLab: boolean): boolean {
    if (isForLab && game.mapSchema.safeParse(editor.design.map).success) return true;
    const [fault] = checker.faults ?? faultsOf(game, editor.design);
    if (fault) editor.complain(`Mend this first. ${fault.text}`);
    return !fault;
  }

  const savedId = (): string => editor.saved.id.peek() ?? editor.save();

  // Each trial waits for the rule set, because a press can come before one that was just picked has been read.
  async function probe(): Promise<void> {
    const rules = await readRuleSet(editor);
    if (isFit(true)) probeInLab({ map: savedId(), rules, mode: editor.work.mode });
  }

  async function play(): Promise<void> {
    const rules = await readRuleSet(editor);
    if (!isFit(false)) return;
    const map = savedId();
    playDesign(game.id, designId({ map, rules }), { path: `/editor/${map}`, label: 'Back to the editor' });
  }

  async function host(button: HTMLButtonElement): Promise<void> {
    await readRuleSet(editor);
    if (button.disabled || !isFit(false)) return;
    button.disabled = true;
    try {
      const code = await createRoom(arcade);
      handOverToRoom(editor.design, code);
      goTo(`/r/${code}`);
    } catch (error) {
      editor.complain(error instanceof Refusal ? error.message : 'The server did not answer. Is it still running?');
    }
    button.disabled = false;
  }

  return (
    <div class="editor-trials">
      <Button label="Measure" colour="teal" onClick={() => isFit(true) && goTo(`/lab/${savedId()}`)} />
      {!isSeries(game, editor.work.mode) && <Button label="Break it" colour="teal" onClick={probe} />}
      <Button label="Play" colour="gold" onClick={play} />
      {hasServer && (
        <Button label="Play with friends" colour="pink" onClick={({ currentTarget }) => host(currentTarget)} />
      )}
    </div>
  );
}
