import * as z from 'zod';

// The page's policy forbids eval, and zod would try it while the schemas are being defined.
z.config({ jitless: true });
