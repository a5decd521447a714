// What the pages and their workers get when they import Zod, so that its settings come with it and not with the entry script.
import './no-eval.ts';

export * from 'zod/v4';
