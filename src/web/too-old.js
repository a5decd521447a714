// Tells a browser that is too old. It runs before the entry script, and uses only what every browser can parse.
// biome-ignore-all lint/complexity: it would write an arrow function and a lookbehind literal
function refuse() {
  document.body.style.cssText = 'padding:1em;background:#fff;font:20px sans-serif';
  document.body.textContent =
    'This browser is too old for Rumpus. Use Safari or iOS 16.4, Chrome or Edge 123, Firefox 125, or a later one.';
}

addEventListener('error', function (event) {
  if (event.error instanceof SyntaxError && !document.querySelector('#app > *')) refuse();
});

try {
  // Safari has lookbehind from 16.4, and Firefox has the segmenter from 125.
  new RegExp('(?<=a)');
  if (!Intl.Segmenter) refuse();
  // Before 123, Chrome paints an outline over its letters.
  if (/Chrome\/(\d\d?|1[01]\d|12[0-2])\./.test(navigator.userAgent)) refuse();
} catch (_) {
  refuse();
}
