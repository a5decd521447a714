// Less motion and larger text, for scripts and for style sheets: `[data-calm]` and `--text-wish` on the root.
import { computed, effect, signal } from '@preact/signals';
import { preferences, TEXT_SCALES } from './preferences.ts';

const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const isSystemCalm = signal(query?.matches ?? false);

const isCalm = computed(() => {
  const { motion } = preferences.value;
  return motion === 'system' ? isSystemCalm.value : motion === 'reduced';
});

/** No shake, no bobbing, no flashes and no sweeping camera. */
export const prefersCalm = (): boolean => isCalm.value;

// Tests of scenes run without a page.
if (query) {
  const root = document.documentElement;
  query.addEventListener('change', () => {
    isSystemCalm.value = query.matches;
  });
  effect(() => {
    root.toggleAttribute('data-calm', isCalm.value);
    root.style.setProperty('--text-wish', `${TEXT_SCALES[preferences.value.textSize]}`);
  });
}
