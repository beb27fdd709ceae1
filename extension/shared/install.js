// How the player gets the program that is the extension's host.

export const installCommand = () => `decant install --extension-id ${chrome.runtime?.id}`;

export const BUILD_COMMAND = "cargo install --locked --path .";

/** The zip's manifest names the project's repository, if it has one. */
export function downloadAddress() {
  const repository = chrome.runtime.getManifest().homepage_url;
  return repository && `${repository}/releases/latest`;
}
