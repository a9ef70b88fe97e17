import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, launch, profile, tiltboard } from "./browser.js";
import { host, inProfile } from "./suite.js";

inProfile("a win by keyboard alone outlives a reload", {}, async ({ open }) => {
  const player = await open();
  await player.keys("ArrowDown", "Enter");
  await player.titled("Levels");
  await player.keys("Enter", "ArrowRight");
  await player.sees("It cannot be done in fewer");
  assert.match(await player.page.locator("#news").textContent(), /^Cleared!/);
  await player.keys("Enter", "d");
  await player.titled("Round the corner - tilt 1");
  await player.page.reload();
  await player.titled("Round the corner - tilt 1");
  assert.match(await player.element("board").getAttribute("aria-label"), /1 ball at \(1, 3\)/);
  await player.keys("Escape");
  await player.sees("★ 3 of 36");
});

inProfile("Back and Forward follow the screens", {}, async ({ open }) => {
  const player = await open();
  await player.click("levels", "level-2");
  await player.page.goBack();
  await player.titled("Levels");
  await player.page.goForward();
  await player.titled("Round the corner");
  await player.keys("Escape", "Escape");
  await player.click("settings");
  await player.page.waitForURL(/#settings$/);
  await player.page.goBack();
  await player.titled("Menu");
});

inProfile("swipes roll the balls, and never scroll or zoom the page", PHONE, async ({ open }) => {
  const player = await open();
  await player.tap("levels", "level-2");
  await player.swipe([-0.3, 0], [0.3, 0]);
  await player.swipe([0, -0.3], [0, 0.45]);
  await player.titled("cleared");
  const page = () => [scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop];
  assert.deepEqual(await player.page.evaluate(page), [0, 0, 1, 0]);
  const canvas = () => [document.querySelector("canvas").width, document.querySelector("canvas").clientWidth];
  assert.deepEqual(await player.page.evaluate(canvas), [780, 390]);
});

inProfile("the phone itself can be the board", PHONE, async ({ open, context }) => {
  const player = await open("settings");
  const device = await context.newCDPSession(player.page);
  const hold = async (beta, gamma) => {
    await device.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma });
    await player.page.waitForTimeout(400);
  };
  await hold(35, 0);
  await player.tap("play by tilting: on", "back", "levels", "level-2");
  await hold(35, 3);
  await hold(35, 25);
  await player.titled("tilt 1");
  await hold(60, 0);
  await player.titled("cleared");
});

inProfile("it follows the system's theme until the player chooses", { colorScheme: "dark" }, async ({ open }) => {
  const player = await open("settings");
  const scheme = () => player.page.evaluate(() => document.documentElement.style.colorScheme);
  assert.equal(await scheme(), "dark");
  await player.page.emulateMedia({ colorScheme: "light" });
  await player.page.waitForFunction(() => document.documentElement.style.colorScheme === "light");
  await player.click("theme: dark");
  assert.equal(await scheme(), "dark");
});

inProfile("a roll is heard, and no frame is drawn at rest", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    window.counts = { frames: 0, sounds: 0 };
    const [ask, start] = [requestAnimationFrame, AudioBufferSourceNode.prototype.start];
    window.requestAnimationFrame = (frame) => (window.counts.frames++, ask(frame));
    AudioBufferSourceNode.prototype.start = function () {
      window.counts.sounds +=
        this.context.state === "running" && this.buffer.getChannelData(0).some((sample) => sample > 0.1);
      start.call(this);
    };
  });
  const player = await open("level/2");
  await player.keys("ArrowRight", "ArrowLeft", "ArrowRight");
  await player.titled("tilt 3");
  const counts = () => player.page.waitForTimeout(1500).then(() => player.page.evaluate(() => window.counts));
  let [before, now] = [await counts(), await counts()];
  for (let tries = 0; tries < 10 && now.frames !== before.frames; tries++) [before, now] = [now, await counts()];
  assert.deepEqual(now, before);
  assert.ok(now.sounds > 0);
});

inProfile("a link that opens in motion is drawn once for each frame of the screen", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    window.drawn = [];
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => ask((time) => (window.drawn.push(time), frame(time)));
  });
  const player = await open(tiltboard("share", "tests/cases/good/largest.in", "--case", "1"));
  await player.page.waitForFunction(() => window.drawn.length > 20, null, { polling: 100 });
  const drawn = await player.page.evaluate(() => window.drawn.slice(-10));
  assert.deepEqual(drawn, [...new Set(drawn)]);
});

inProfile("a lost WebGL context comes back", {}, async ({ open }) => {
  const player = await open("level/2");
  const picture = () => player.page.waitForTimeout(700).then(() => player.element("board").screenshot());
  const before = await picture();
  await player.page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  assert.ok(!before.equals(await picture()));
  await player.page.evaluate(() => window.loser.restoreContext());
  assert.ok(before.equals(await picture()));
});

test("no WebGL is a plain message", async (context) => {
  const browser = await launch(["--disable-3d-apis"]);
  context.after(() => browser.close());
  const own = await profile(browser, host);
  await (await own.open()).sees("WebGL 2, which this browser lacks");
  await own.close();
});
