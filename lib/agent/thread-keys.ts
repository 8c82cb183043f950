// Apart from the records' schemas, so that a page can name a key without loading zod.

export const THREAD_PREFIX = "thread:";
export const SUMMARY_PREFIX = "summary:";
export const CURRENT_KEY = "current";
export const FIRST_THREAD = "first";
