// Hands a file to the browser's downloads.

/** Long enough for any browser to have read the file. */
const LINK_MILLISECONDS = 60_000;

export function saveFile(name: string, data: string | Uint8Array, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([typeof data === 'string' ? data : data.slice()], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MILLISECONDS);
}

/** A name that someone typed, as the start of a file's name. */
export const fileStem = (name: string): string => (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['design']).join('-');
