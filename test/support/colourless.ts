// What is left of a part of a page for someone who sees no colour.
import type { Locator } from 'playwright-core';

/** Its outlines and marks, and whether it is light or dark. Words and sizes are left out, as they differ anyway. */
const shapeOf = (locator: Locator): Promise<string> =>
  locator.evaluate((root) => {
    const shapes = [root, ...root.querySelectorAll('*')].flatMap((part) => {
      const style = getComputedStyle(part);
      if (style.display === 'none') return [];
      const [red, green, blue, alpha = 1] = style.backgroundColor.match(/[\d.]+/g)!.map(Number);
      const shade = alpha < 0.5 ? 'clear' : 0.21 * red + 0.72 * green + 0.07 * blue < 90 ? 'dark' : 'light';
      const mark = getComputedStyle(part, '::before').content;
      return [[part.localName, part.getAttribute('d'), style.borderStyle, style.borderRadius, shade, mark]];
    });
    return JSON.stringify(shapes);
  });

export const countShapes = async (locators: Locator[]): Promise<number> =>
  new Set(await Promise.all(locators.map(shapeOf))).size;
