// Which bodies are played at this screen, and so are drawn where they are predicted to be.
import type { Frame } from '../../../src/kit/screen.ts';
import type { Own, View } from '../rules/view.ts';

export function predictionOf(
  { view, ownTick, locals }: Frame<View>,
  body: Own['body'],
  id: number,
): { own: Own; ownTick: number } | undefined {
  for (const each of locals ?? [{ own: view.own, ownTick }])
    if (each.own?.body === body && each.own.id === id) return { own: each.own, ownTick: each.ownTick };
  return undefined;
}
