// Runs before each file of tests. Files share a process, so none may leave a stand-in behind for the next.
import { afterAll, vi } from 'vitest';
import './seed.ts';
import './web-socket.ts';

afterAll(() => void vi.useRealTimers().restoreAllMocks().unstubAllGlobals());
