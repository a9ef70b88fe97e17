// What holds on every screen, at every size. With SHOTS set to a folder, each is also saved there.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { PHONE, tiltboard } from "./browser.js";
import { inProfile } from "./suite.js";

const SIZES = {
  desktop: {},
  upright: { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
};

const cases = tiltboard("share", "levels/two-cases.in", "--case", "2", "--claim", "3");

/** Each screen's address, and the way on from there. */
const SCREENS = {
  title: ["", async () => {}],
  paste: ["", (player) => player.click("paste")],
  levels: ["levels", (player) => player.sees("Gentle")],
  daily: ["daily", async () => {}],
  settings: ["settings", async () => {}],
  controls: ["controls", async () => {}],
  hint: ["level/30", (player) => player.click("hint").then(() => player.sees("Another hint"))],
  share: ["level/31", (player) => player.click("share")],
  result: ["level/1", (player) => player.keys("ArrowRight").then(() => player.sees("Cleared!"))],
  review: ["level/1", (player) => player.click("review").then(() => player.titled("finished"))],
  playback: [cases, (player) => player.keys("End")],
  cases: [tiltboard("share", "tests/cases/good/largest.in"), (player) => player.keys("Home", "ArrowRight")],
  editor: ["level/50", (player) => player.click("edit").then(() => player.keys("r"))],
  board: ["level/50", (player) => player.click("edit", "board tab")],
  pack: ["level/50", (player) => player.click("edit", "pack tab", "add")],
  work: ["editor", (player) => player.sees("Unsaved work")],
  error: ["tilt1abcdefghijk", async () => {}],
};

function measure() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const faults = (name, elements) => elements.map((element) => `${name}: ${element.dataset.id ?? element.textContent}`);
  const controls = all("#game button, #game input, #game textarea");
  return [
    faults(
      "small target",
      controls.filter((control) => Math.min(box(control).width, box(control).height) < 43.9),
    ),
    faults(
      "small text",
      all(".text").filter((text) => parseFloat(getComputedStyle(text).fontSize) < 12),
    ),
    faults(
      "off the side",
      all("#game *").filter((element) => box(element).left < -1 || box(element).right > innerWidth + 1),
    ),
    faults(
      "overflowing",
      all("button").filter((button) => button.scrollHeight > button.clientHeight + 1),
    ),
  ].flat();
}

for (const [size, options] of Object.entries(SIZES)) {
  inProfile(`every screen can be read and used: ${size}`, options, async ({ open }) => {
    const faults = [];
    for (const [name, [address, goOn]] of Object.entries(SCREENS)) {
      const player = await open(address);
      await goOn(player);
      await player.page.evaluate(axe.source);
      const { violations } = await player.page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      const found = serious.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary}`),
      );
      faults.push(...[...found, ...(await player.page.evaluate(measure))].map((fault) => `${name}: ${fault}`));
      if (process.env.SHOTS) await player.page.screenshot({ path: join(process.env.SHOTS, `${size}-${name}.png`) });
      await player.page.close();
    }
    assert.deepEqual(faults, []);
  });
}
