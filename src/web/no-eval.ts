// Zod would try `new Function` once, which the pages' security policy forbids and the browser reports as an error.
import { config } from 'zod/v4/core';

config({ jitless: true });
