// Offers the paper kit as a file to open and print. The page's policy would strip its styles if it were shown here.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { saveFile } from '../../../../src/kit/download.ts';
import type { Config } from '../../rules/position.ts';
import { Button } from '../hud/button.tsx';
import { openModal } from './modal.tsx';

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

async function download(config: Config, paper: 'a4' | 'letter'): Promise<string> {
  const { printKit } = await import('../../tools/print-kit.ts');
  const name = `king-of-the-apocalypse-${paper}.html`;
  saveFile(name, printKit(config, paper), 'text/html');
  return `Open ${name} from your downloads, and print it at full size.`;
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
          <Button key={paper} label={label} look="kota-end" onClick={() => choose(paper)} />
        ))}
        <Button label="Close" onClick={close} />
      </footer>
    </article>
  );
}

export const openPrinting = (root: HTMLElement, config: Config): Promise<void> =>
  openModal(root, 'Print the kit', (close) => <Printing config={config} close={close} />);
