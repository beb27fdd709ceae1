// What a user does, and what they see.

export { paste } from "./input.js";

export const tab = (page, mode) => page.tap(`[data-tab="${mode}"]`);
export const press = (page, action) => page.tap(`[data-action="${action}"]`);
export const tapSpot = (page, spot) => page.tap(`[data-spot="${spot}"]`);
export const tapColor = (page, color) => page.tap(`[data-color="${color}"]`);
export const tapButton = (page, name) => page.getByRole("button", { name, exact: true }).tap();

export const seen = (page, role) => page.locator(`[data-role="${role}"]`);
export const untilSeen = (page, role, text) => seen(page, role).filter({ hasText: text }).waitFor();

export async function steps(page) {
  const items = seen(page, "steps").locator("li");
  await items.first().waitFor({ state: "attached" });
  return items.allTextContents();
}

/** Makes in Play the moves of these step texts. */
export async function playSteps(page, lines) {
  for (const line of lines) {
    const [from, to] = /(\d+)\D+→\D+(\d+)/.exec(line).slice(1);
    await tapSpot(page, from);
    await tapSpot(page, to);
  }
}

/** Every stored record, by its key. */
export const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );

export async function savedLevel(page) {
  const records = await stored(page);
  return records[`decant.puzzle.${records["decant.save"].id}`].level;
}

/** The tubes or cells as a screen reader says them, outside Edit and Play. */
export const boardWords = (page) => page.getAttribute(".board", "aria-label");

export const toBuffer = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");
