import * as z from "zod";

// zod compiles with `new Function` unless told not to, which an extension's CSP forbids.
// Importing it from here sets that before the first schema exists.
z.config({ jitless: true });

export { z };
