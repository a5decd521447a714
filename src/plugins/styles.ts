// What is done to every style sheet, whether it is ours or an outside game's.
import type { Plugin, Root } from 'postcss';

/** A tenth of the window or more is no text, but a picture that is measured in em. */
const OWN_LENGTH = /(?<![\w.-])([\d.]+(px|rem)|\d(\.\d+)?(d?v|cq)(w|h|min))\b/g;

/** No text is smaller than this, however many relative sizes it is nested in. */
const SMALLEST = '11px';

/**
 * The "Text size" setting. Every font size that does not follow its parent's is multiplied by `--text-scale`, so
 * style sheets are written for the normal size and none can forget the setting.
 */
export const scaleText: Plugin = {
  postcssPlugin: 'scale-text',
  Once(sheet) {
    sheet.walkDecls('font-size', (size) => {
      size.value = size.value.replace(OWN_LENGTH, (length) => `calc(${length} * var(--text-scale, 1))`);
      if (/[1-9]/.test(size.value)) size.value = `max(${SMALLEST}, ${size.value})`;
    });
  },
};

/**
 * A style sheet stays loaded for the life of a tab. So each rule of a game's is made to match only inside an element
 * with `data-game="ID"`, which the pages put round whatever they let a game draw. `:where` adds no specificity.
 */
export const scopeToGame = (gameOf: (sheet: Root) => string | undefined): Plugin => ({
  postcssPlugin: 'scope-to-game',
  Once(sheet) {
    const game = gameOf(sheet);
    if (!game) return;
    sheet.walkRules((rule) => {
      // A nested rule has its parent's scope.
      if ((rule.parent as { name?: string }).name === 'keyframes' || rule.selector.startsWith('&')) return;
      rule.selectors = rule.selectors.map((each) => each.replace(/(::.*)?$/s, `:where([data-game=${game}] *)$1`));
    });
  },
});
