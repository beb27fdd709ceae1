// Builds extension/injected.js.

import { writeFileSync } from "node:fs";
import { bundleInjected, INJECTED } from "./injected.js";

writeFileSync(INJECTED, bundleInjected());
