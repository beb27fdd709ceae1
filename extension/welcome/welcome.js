// The page that opens once, after the extension is installed.

import { EngineError } from "../engine/client.js";
import { Engine } from "../engine/engine.js";
import { html } from "../page/overlay/elements.js";
import { BUILD_COMMAND, downloadAddress, installCommand } from "../shared/install.js";
import { language, t } from "../shared/text/index.js";

/** @import { Calls } from "../page/main.js" */
/** @import { ToPage } from "../shared/errands.js" */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

document.documentElement.lang = language;
for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text]")))
  element.textContent = t.welcome[/** @type {keyof typeof t.welcome} */ (element.dataset.text)];
byId("hint").dataset.won = t.welcome.won;

// No script can be injected into an extension's own page, so the toolbar button asks this one.
chrome.runtime.onMessage.addListener((/** @type {ToPage} */ message) => {
  if (message.type === "solve") /** @type {Calls} */ (Reflect.get(globalThis, "decant")).solve(false);
});

async function showKeys() {
  const commands = (await chrome.commands.getAll()).filter(({ shortcut }) => shortcut);
  const keys = [
    ...commands.map(({ shortcut, description }) => [
      shortcut,
      description || chrome.i18n.getMessage("solve"),
    ]),
    ["Alt+Shift+← →", t.welcome.stepKeys],
    ["Esc", t.stop],
  ];
  byId("keys").replaceChildren(
    ...keys.flatMap(([key = "", use = ""]) => [html("dt", {}, key), html("dd", {}, use)]),
  );
}

async function showHost() {
  const engine = new Engine();
  const failure = await engine.ask({ type: "hello" }).catch((error) => error);
  engine.close();
  const code = failure instanceof EngineError ? failure.code : undefined;
  const [href, { welcome }] = [downloadAddress(), t];
  const source = href ? html("a", { href }, welcome.download) : welcome.build;
  const fine = engine.core === "native" ? [welcome.connected] : [welcome.withoutHost, source];
  byId("host").replaceChildren(...(code ? [t.overlay.failures[code] ?? failure.message] : fine));
  byId("host").dataset.core = code ?? engine.core;
  byId("command").textContent = href || code ? installCommand() : `${BUILD_COMMAND} && ${installCommand()}`;
  byId("command").hidden = engine.core === "native" || code === "extension-old";
}

showKeys();
showHost();
// The player may have run the command meanwhile.
addEventListener("focus", showHost);
// The game takes its words from the page.
await import("./game.js");
