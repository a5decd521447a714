// The look of the findings. It is text, since a report must carry it inside.

export const FINDINGS_STYLE = `
.lab-findings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; color: #2b1747; }
.lab-findings :is(h2, p, ul, figure) { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
.lab-findings small, .lab-note { color: #66527f; font-size: 14px; font-weight: 500; }
.lab-cards { display: flex; flex-wrap: wrap; gap: 18px; }
.lab-card { display: flex; flex: 1 1 max(280px, 26%); flex-direction: column; gap: 12px; min-width: 0;
  padding: 14px 18px 20px; border: 3px solid #2b1747; border-radius: 20px; background: #fff7ea;
  box-shadow: inset 0 -5px #2b17471c, 0 4px #2b1747; break-inside: avoid; }
.lab-card.wide { flex-basis: 100%; }
.lab-card h2 { font-size: 21px; }
.lab-findings .lab-variant { margin-top: 10px; color: #ffc93c; font-size: 28px; }
.lab-warnings { gap: 6px; background: #d6fbf2; font-size: 18px; }
.lab-warnings.raised { background: #ffe27a; }
.lab-warnings ul { display: grid; gap: 6px; }
.lab-warnings li { position: relative; padding-left: 30px; }
.lab-warnings li::before { content: '✓'; position: absolute; left: 0; width: 22px; border-radius: 50%;
  background: #2b1747; color: #fff; font-size: 15px; font-weight: 700; line-height: 22px; text-align: center; }
.lab-warnings.raised li::before { content: '!'; }
.lab-verdict { font-size: 19px; }
.lab-figure { font-size: 34px; font-weight: 700; line-height: 1; }
.lab-rates { display: grid; gap: 8px; }
.lab-rates li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 1px 10px; }
.lab-bar, .lab-columns { display: block; width: 100%; overflow: visible; }
.lab-track { fill: #2b17471a; }
.lab-fill { fill: #2fd9d0; }
.lab-rates + .lab-rates .lab-fill, .lab-fill.loss { fill: #ff9ccb; }
.lab-whisker { stroke: #2b1747; stroke-width: 2.5; stroke-linecap: round; }
.lab-fair { stroke: #b8134f; stroke-width: 2; stroke-dasharray: 4 3; }
.lab-curve { stroke: #a878ff; stroke-width: 3; }
.lab-card.grid { flex-basis: max(280px, 44%); }
.lab-card.grid thead th + th { text-align: center; }
.lab-cell { display: grid; padding: 3px 8px; border-radius: 8px; text-align: center; }
.lab-findings .lab-cell small { color: inherit; font-size: 12px; }
.shade-1 { background: #d6fbf2; }
.shade-2 { background: #a8f3ea; }
.shade-3 { background: #6fe5dc; }
.shade-4 { background: #2fd9d0; }
.lab-column { fill: #a878ff; stroke: #2b1747; stroke-width: 1.5; }
.lab-columns text { fill: #2b1747; font-size: 13px; text-anchor: middle; }
.lab-heats { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr)); gap: 16px; }
.lab-heats figcaption { margin-bottom: 6px; }
.lab-level { display: block; box-sizing: border-box; width: 100%; border: 3px solid #2b1747; border-radius: 10px; background: #fff; }
.lab-level rect { stroke: #2b1747; stroke-width: 1px; vector-effect: non-scaling-stroke; }
.lab-level text { fill: #2b1747; font-weight: 700; text-anchor: middle; }
.lab-wall rect { fill: #5d5470; }
.lab-prop rect { fill: #b9b3c6; }
.lab-area rect { fill: none; stroke-dasharray: 3 2; }
.lab-water rect { fill: #3d9bff40; stroke: #1f6fd0; }
.lab-goal rect { fill: #7cf0e4; stroke-width: 1.5px; }
.lab-place { fill: none; stroke: #0b5fd8; stroke-width: 4px; vector-effect: non-scaling-stroke; }
.lab-shades { width: 96px; height: 12px; border: 1px solid #2b1747; vertical-align: -1px; }
.lab-table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.lab-table :is(th, td) { padding: 5px 0 5px 10px; border-bottom: 1px solid #2b174726; font-weight: inherit; text-align: right; }
.lab-table tr > :first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; }
.lab-table thead th { color: #66527f; font-size: 14px; }
.lab-scroll { overflow-x: auto; }
.lab-scroll .lab-table :is(th, td) { white-space: nowrap; }
.lab-comparison > .lab-table { max-width: 560px; overflow-wrap: anywhere; }
.lab-differences { container-type: inline-size; overflow-x: auto; white-space: nowrap; }
@container (max-width: 600px) {
  .lab-differences tr { display: grid; grid-template-columns: 1fr 1fr 1.2fr; gap: 2px 6px; padding: 6px 0; border-bottom: 1px solid #2b174726; }
  .lab-differences .lab-table :is(th, td) { padding: 0; border: 0; }
  .lab-differences tr > :nth-child(1) { grid-area: 1 / 1 / 2 / 3; font-weight: 700; white-space: normal; }
  .lab-differences tr > :nth-child(2) { text-align: left; }
  .lab-differences tr > :nth-child(5) { grid-column: 1 / -1; color: #66527f; font-size: 14px; }
  .lab-differences tr > :nth-child(6) { grid-area: 1 / 3; }
}
.lab-chip { padding: 1px 8px 2px; border: 2px solid #2b1747; border-radius: 9px; background: #fff; font-size: 14px; }
.lab-chip.lopsided { background: #ffc93c; }
.lab-chip.stalemate { background: #ff9ccb; }
.lab-chip.seesaw { background: #7cf0e4; }
.lab-chip:is(.shortest, .longest) { background: #dcc8ff; }
.lab-odds { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr)); gap: 12px; }
.lab-odd { display: grid; align-content: space-between; justify-items: start; gap: 5px; box-sizing: border-box; width: 100%;
  height: 100%; padding: 10px 12px; border: 2px solid #2b1747; border-radius: 14px; background: #fff; color: inherit;
  font: inherit; text-align: left; }
`;

export const REPORT_STYLE = `
body { margin: 0; background: #2b1747 linear-gradient(#4b2a86, #2b1747 900px) no-repeat; color: #e2d4ff;
  font: 500 16px/1.3 Fredoka, ui-rounded, system-ui, sans-serif; print-color-adjust: exact; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; max-width: 1200px; margin: auto; padding: clamp(12px, 3vw, 32px); }
header h1 { margin: 0; color: #ffc93c; font-size: clamp(28px, 5vw, 44px); }
header p { margin: 4px 0 0; font-size: 18px; overflow-wrap: anywhere; }
`;
