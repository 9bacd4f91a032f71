import { z } from "zod";

// Zod tries `new Function` when its first schema is made, which the page's Content-Security-Policy forbids.
z.config({ jitless: true });
