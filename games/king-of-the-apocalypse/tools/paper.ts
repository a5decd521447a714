// The sheets of the printed kit. All lie landscape, and every length is in millimetres.

export type Paper = 'a4' | 'letter';

export interface Size {
  width: number;
  height: number;
}

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 297, height: 210 },
  letter: { width: 279.4, height: 215.9 },
};

/** Home printers cannot reach the edge. */
export const MARGIN = 8;
export const HEADING_HEIGHT = 6;

/** What is left of a sheet inside its margins and under its heading. */
export const roomOn = (paper: Paper): Size => ({
  width: PAPER_SIZES[paper].width - 2 * MARGIN,
  height: PAPER_SIZES[paper].height - 2 * MARGIN - HEADING_HEIGHT,
});

/** The title and the note are plain text, and the body is markup. */
export interface Sheet {
  title: string;
  note: string;
  body: string;
}

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const repeat = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const rounded = (length: number): number => Math.round(length * 100) / 100;

export const drawing = ({ width, height }: Size, art: string): string =>
  `<svg width="${rounded(width)}mm" height="${rounded(height)}mm" viewBox="0 0 ${rounded(width)} ${rounded(height)}">${art}</svg>`;

/** Centred on its place. */
export const label = (x: number, y: number, size: number, text: string | number, turn = 0): string =>
  `<text transform="translate(${rounded(x)} ${rounded(y)}) rotate(${turn})" y="${rounded(size * 0.35)}" font-size="${size}">${escaped(String(text))}</text>`;
