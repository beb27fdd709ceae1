// The interface follows the browser's language.

/** @type {"en" | "zh"} */
export const language = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";
