import "temporal-polyfill/global";
import fc from "fast-check";

fc.configureGlobal({ seed: 20270114, numRuns: 60 });
