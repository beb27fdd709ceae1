// The workbench's words, in the browser's language.

import { language } from "../../shared/language.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export const t = language === "zh" ? zh : en;
