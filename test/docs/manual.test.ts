// The manual's links, and the paths that it and the source name, lead to things that exist.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const FILES = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], { encoding: 'utf8' })
  .split('\n')
  .filter((file) => existsSync(file));
const PAGES = FILES.filter((file) => file.endsWith('.md'));

/** A path from the repository's root or a game's folder, or a source file's name. */
const SOURCE_PATH =
  /^(src|games|test|bench|scripts|deploy|docs|examples|rules|bots|ui|tools|\.ci)\/[\w./-]*$|^[\w.-]+\.tsx?$/;
/** This stands for any game. */
const PLACEHOLDER = /^games\/ID\//;

const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

/** GitHub's anchors: one for each heading, numbered where it repeats, and any that are written as HTML. */
function anchorsOf(page) {
  const prose = proseOf(page);
  const slugs = matchesIn(prose, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  const numbered = slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
  return [...numbered, ...matchesIn(prose, /<a id="([^"]+)"/g)];
}

function resolves(link, from) {
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(posix.dirname(from), path) : from;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

/** Lists what `find` returns for each file and `exists` does not accept. */
function missing(files, find, exists) {
  const found = files.flatMap((file) => find(file).map((name) => ({ file, name })));
  expect(found).not.toEqual([]);
  return found.filter(({ file, name }) => !exists(name, file)).map(({ file, name }) => `${file}: ${name}`);
}

test('every relative link in the manual leads to a file, and to a heading in it', () => {
  const linksIn = (page) => matchesIn(proseOf(page), /\]\((?!\w+:)([^)\s]+)\)/g);
  expect(missing(PAGES, linksIn, resolves)).toEqual([]);
});

test('every source path that the manual names exists', () => {
  const pathsIn = (page) =>
    matchesIn(proseOf(page), /`([^`]+)`/g).filter((code) => SOURCE_PATH.test(code) && !PLACEHOLDER.test(code));
  // A game's pages may leave out its folder, and other pages may leave out any.
  const exists = (path, page) => {
    const folder = page.match(/^games\/[^/]+\//)?.[0] ?? '';
    const ending = `/${path.replace(/\/$/, '')}/`;
    return existsSync(path) || FILES.some((file) => file.startsWith(folder) && `${file}/`.includes(ending));
  };
  expect(missing(PAGES, pathsIn, exists)).toEqual([]);
});

test('every page of the manual that the source names exists', () => {
  const sources = FILES.filter((file) => /\.(tsx?|js|html|yaml|conf)$/.test(file));
  const pagesIn = (file) => matchesIn(readFileSync(file, 'utf8'), /\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g);
  expect(missing(sources, pagesIn, (link) => resolves(link, 'README.md'))).toEqual([]);
});
