// Computes odds in a worker.
import { expose } from 'comlink';
import { odds } from '../../tools/odds.ts';

expose(odds);
