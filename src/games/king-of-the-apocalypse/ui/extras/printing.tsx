// Offers the paper kit as a file to open and print. The page's policy would strip its styles if it were shown here.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Config } from '../../rules/position.ts';
import { openSheet } from './sheet.tsx';

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;
/** Long enough for any browser to have read the file. */
const LINK_MILLISECONDS = 60_000;

async function download(config: Config, paper: 'a4' | 'letter'): Promise<string> {
  const { printKit } = await import('../../tools/print-kit.ts');
  const link = document.createElement('a');
  link.download = `king-of-the-apocalypse-${paper}.html`;
  link.href = URL.createObjectURL(new Blob([printKit(config, paper)], { type: 'text/html' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_MILLISECONDS);
  return `Open ${link.download} from your downloads, and print it at full size.`;
}

function Printing({ config, close }: { config: Config; close(): void }): JSX.Element {
  const news = useSignal('Which paper is in your printer?');
  async function choose(paper: 'a4' | 'letter'): Promise<void> {
    news.value = await download(config, paper).catch(
      () => 'The kit could not be loaded. Check your connection, and try again.',
    );
  }
  return (
    <article class="panel kota-printing">
      <h2>Print the kit</h2>
      <p>
        The board of <bdi>{config.map.name}</bdi>, its tokens and a page of rules, to play at a table. Bring scissors
        and dice.
      </p>
      <p role="status">{news.value}</p>
      <footer>
        {PAPERS.map(([paper, label]) => (
          <button key={paper} type="button" class="kota-button kota-end" onClick={() => choose(paper)}>
            {label}
          </button>
        ))}
        <button type="button" class="kota-button" onClick={close}>
          Close
        </button>
      </footer>
    </article>
  );
}

export const openPrinting = (root: HTMLElement, config: Config): Promise<void> =>
  openSheet(root, 'Print the kit', (close) => <Printing config={config} close={close} />);
