// Zod would try `new Function` once, which the pages' security policy forbids and the browser reports as an error.
import * as z from 'zod';

z.config({ jitless: true });
