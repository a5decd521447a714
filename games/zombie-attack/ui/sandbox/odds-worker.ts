// Works out odds off the page's thread.
import { expose } from 'comlink';
import { odds } from '../../tools/odds.ts';

expose(odds);
