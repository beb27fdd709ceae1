// The permissions for sites, which Play asks for and Decant never keeps.

/** Gives back every one that the browser lists. */
export async function giveBackSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  if (origins.length > 0) await chrome.permissions.remove({ origins });
}
