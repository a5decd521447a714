// The picture of a game that has none of its own: its initial, in a colour that follows from its id.
import type { Manifest } from '../registry/manifest.ts';

export function plainCover({ id, name }: Manifest): string {
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 338">
<rect width="640" height="338" fill="hsl(${hue} 70% 62%)"/>
<circle cx="320" cy="169" r="260" fill="none" stroke="#fff3" stroke-width="520" stroke-dasharray="68 68.14"/>
<g transform="rotate(-7 320 169)" stroke="#2b1747" stroke-width="9">
<rect x="226" y="75" width="188" height="188" rx="40" fill="#fff7ea"/>
<text x="320" y="217" font-family="system-ui,sans-serif" font-size="136" font-weight="800" text-anchor="middle"
fill="#ffc93c" paint-order="stroke" stroke-width="16" stroke-linejoin="round">&#${name.codePointAt(0) ?? 63};</text>
</g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
