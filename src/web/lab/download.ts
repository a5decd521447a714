// Hands a file to the browser's downloads.

const LINK_MILLISECONDS = 60_000;

export function download(content: string | Uint8Array<ArrayBuffer>, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MILLISECONDS);
}
