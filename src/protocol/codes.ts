// Codes that can be read across a room, and typed in any way: a room's, and one that carries a profile.
import { TRANSFER } from './profiles.ts';

/** No vowels, so that a code is not a word, and none of I, L, O, Q, U and V, which pass for each other or for digits. */
const LETTERS = 'BCDFGHJKMNPRSTWXZ';

/** Rude even without their vowels. */
const RUDE =
  /F[CK]K|FK|CNT|KNT|SHT|SHH|[CD]CK|DK|[BF]G|NGG|NGR|NGZ|KK|SS|XX|SX|WTF|STF|TWT|TTS|TTZ|PRN|PNS|PRK|BTCH|BSTD|WNK|JZ|NZ|SPZ|RTD|DMN|CRP|KMS|BJ|BDSM/;

const CODE_LENGTH = 4;

/** `random` gives numbers from 0 up to 1. */
export function drawCode(random: () => number, length = CODE_LENGTH): string {
  for (;;) {
    const code = Array.from({ length }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
    if (!RUDE.test(code)) return code;
  }
}

/**
 * The code in what someone typed or pasted, or undefined if there is none. It may be in any case, spaced out, in a
 * room's link, or within the punctuation that a chat puts round a link.
 */
export function readCode(typed: string): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  const linked = [...text.matchAll(/\/R\/([A-Z0-9]+)/g)].at(-1)?.[1];
  return lettersIn(linked ?? text, CODE_LENGTH);
}

export const drawTransferCode = (random: () => number): string => drawCode(random, TRANSFER.letters);

export const readTransferCode = (typed: string): string | undefined =>
  lettersIn(typed.normalize('NFKC').toUpperCase().split('/PROFILE/').at(-1)!, TRANSFER.letters);

function lettersIn(text: string, length: number): string | undefined {
  const code = text.replace(/[\s\p{P}\p{Cf}<>`~]/gu, '');
  return code.length === length && /^[A-Z]+$/.test(code) ? code : undefined;
}
