// Builds what runs in Node: one module in `dist` for each source file, so that threads can be started from them.
import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'vite';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' });

const isEntry = (path: string): boolean => /^(?!(web|kit)[\\/]).*\.ts$/.test(path);

const libraries = readdirSync('games')
  .map((id) => `games/${id}/library.ts`)
  .filter(existsSync);

export default defineConfig({
  build: {
    ssr: true,
    emptyOutDir: false,
    target: 'node20',
    rolldownOptions: {
      input: [
        'games/index.ts',
        'src/kit/index.ts',
        ...libraries,
        ...sources.filter(isEntry).map((path) => `src/${path}`),
      ],
      // The benchmarks import the games' modules, so each keeps all its exports.
      treeshake: false,
      optimization: { inlineConst: false },
      preserveEntrySignatures: 'strict',
      // V8 folds a `const` into compiled code, but not a `var`. That is worth about 3% of a lab run of Crown Chase.
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js', topLevelVar: false },
    },
  },
});
