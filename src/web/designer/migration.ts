// Moves the single slots of release 0.1 from local storage into My designs. A design's id comes from its content, so
// this is harmless to repeat, even in two tabs at once. A key is removed only when its work is stored anew.
import * as z from 'zod';
import { hashOf } from '../../engine/hash.ts';
import { type DesignKind, fitName } from '../../kit/designs/records.ts';
import { enqueue, flushSaves, saveFailure } from '../../kit/designs/save-queue.ts';
import { readStored, removeStored, writeStored } from '../../kit/storage.ts';
import { designSchema } from '../../protocol/designs.ts';
import { loadFormat } from '../editor/formats.ts';
import { EDITABLE_GAMES, gamesWith, uiManifestOf } from '../games.ts';
import { type Form, formSchema } from '../lab/form.ts';
import { type MapContent, type Tuning, tuningSchema } from './contents.ts';
import { DRAFT_IDS } from './draft.ts';

const format = z.literal(1);
const named = z.looseObject({ name: z.string() });
const draftSchema = z.object({ format, design: designSchema });
const workSchema = z.object({ sheet: z.unknown(), mode: z.string().optional(), tuning: tuningSchema.optional() });
const editorSchema = z.object({ format, work: workSchema, replaced: workSchema.optional() });
const variantSchema = z.object({ map: z.string().optional(), ownMap: named.optional(), tuning: tuningSchema });
const oldFormSchema = formSchema.extend({ variants: z.array(variantSchema).min(1).max(2) });
const labSchema = z.object({ format, game: z.string(), forms: z.record(z.string(), oldFormSchema) });

interface Found {
  id: string;
  kind: DesignKind;
  game: string;
  name: string;
  content: object;
}

/** The designs in the old keys. The same map was often in several, and is one design. */
class Findings {
  /** By a hash of what makes each the design that it is. The last is to count as the last changed. */
  readonly found = new Map<string, Found>();

  add(design: Omit<Found, 'id'>, essence: object, wantedId?: string): string {
    // The slots differ in the order of their keys.
    const fields = Object.entries(essence).sort(([one], [other]) => (one < other ? -1 : 1));
    const hash = hashOf(JSON.stringify([design.kind, design.game, fields.filter(([, value]) => value !== undefined)]));
    const known = this.found.get(hash);
    const id = known?.id ?? wantedId ?? `old-${hash}`;
    this.found.delete(hash);
    this.found.set(hash, { ...design, id, content: { ...known?.content, ...design.content } });
    return id;
  }

  addMap(game: string, content: MapContent, id?: string): string {
    return this.add({ kind: 'map', game, name: content.map.name, content }, content.map, id);
  }

  addRules(game: string, name: string, tuning: Tuning = {}, id?: string): string | undefined {
    if (!Object.keys(tuning).length) return undefined;
    return this.add({ kind: 'rules', game, name, content: { tuning } }, tuning, id);
  }
}

/** Its ids are fixed, so that an open tab's address still names it. */
function readDraft(findings: Findings): string[] {
  const { game, name, mode, map, tuning } = draftSchema.safeParse(readStored('draft')).data?.design ?? {};
  if (game === undefined || name === undefined) return [];
  const file = named.safeParse(map).data;
  const rules = findings.addRules(game, file ? fitName(name, ' rules') : name, tuning, DRAFT_IDS.rules);
  if (file) findings.addMap(game, { map: file, mode, rules }, DRAFT_IDS.map);
  return ['draft'];
}

function readLab(findings: Findings): object | undefined {
  const lab = labSchema.safeParse(readStored('lab')).data;
  if (!lab) return undefined;
  const forms = Object.entries(lab.forms).map(([game, form]): [string, Form] => {
    const variants = form.variants.map(({ map, ownMap, tuning }, index) => {
      const ownId = ownMap && findings.addMap(game, { map: ownMap, mode: form.mode });
      return { map: map ?? ownId ?? '', rules: findings.addRules(game, `Lab rules ${'AB'[index]}`, tuning) };
    });
    return [game, { ...form, variants }];
  });
  return { format: 2, game: lab.game, forms: Object.fromEntries(forms) };
}

async function readEditor(findings: Findings, game: string): Promise<string[]> {
  const kept = editorSchema.safeParse(readStored(`editor.${game}`)).data;
  if (!kept) return [];
  const mapFormat = await loadFormat(game);
  const opened = [kept.replaced ?? [], kept.work].flat().map(({ sheet, mode, tuning }) => {
    const plan = mapFormat.planOfSheet(sheet);
    const rules = plan && findings.addRules(game, fitName(plan.head.name, ' rules'), tuning);
    return plan && findings.addMap(game, { ...mapFormat.contentOf(plan), mode, rules });
  });
  return opened.every(Boolean) ? [`editor.${game}`] : [];
}

async function readGamePage(findings: Findings, game: string): Promise<string[]> {
  const { key, read } = uiManifestOf(game).oldWork!;
  const work = await read(readStored(key));
  if (work) findings.add({ kind: 'fight', game, ...work }, work.content);
  return work ? [key] : [];
}

export async function migrate(): Promise<void> {
  const findings = new Findings();
  const keys = ['editor', ...readDraft(findings)];
  for (const game of gamesWith('oldWork')) keys.push(...(await readGamePage(findings, game)));
  const lab = readLab(findings);
  // The editor opens the last changed map, which must be the one that it last had.
  const lastGame = (readStored('editor') as { game?: unknown } | null)?.game;
  for (const game of EDITABLE_GAMES.toSorted((a, b) => Number(a === lastGame) - Number(b === lastGame)))
    keys.push(...(await readEditor(findings, game)));

  let changedAt = Date.now() - findings.found.size;
  const logged = [...findings.found].map(([hash, { content, name, ...design }]) => {
    const head = { version: `000000000${hash}`, edit: 1 };
    const entry = { format: 1, ...design, name: fitName(name), changedAt: changedAt++, head } as const;
    return enqueue({ ...entry, json: JSON.stringify(content), isRenamed: false, forkId: `older-${hash}` });
  });
  await flushSaves();
  if (saveFailure.peek() && logged.includes(false)) return;
  if (lab) writeStored('lab', lab);
  for (const key of keys) removeStored(key);
}
