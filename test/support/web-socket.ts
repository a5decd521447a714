// Node 20 has no WebSocket of its own, and the client needs one.
import { WebSocket } from 'ws';

Object.assign(globalThis, { WebSocket });
