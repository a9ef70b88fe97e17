import assert from "node:assert/strict";
import { PHONE } from "./browser.js";
import { freshProfile, host, inProfile } from "./suite.js";

async function win(player) {
  await player.titled("tilt 0");
  await player.keys("ArrowRight");
  await player.sees("It cannot be done in fewer");
}

const isKept = () => navigator.serviceWorker.ready.then(() => true);

inProfile("it works offline, and takes up a new version without losing anything", {}, async ({ open }) => {
  const player = await open("level/1");
  await win(player);
  await player.page.evaluate(isKept);
  host.isDown = true;
  const offline = await open();
  await offline.click("endless", "dialog-gentle");
  await offline.titled("Gentle puzzle");

  const [, version] = /\?v=(\w+)/.exec(await offline.page.content());
  host.isDown = false;
  host.change = (name, bytes) => (/\.(html|js)$/.test(name) ? String(bytes).replaceAll(version, "newer") : bytes);
  await offline.page.reload();
  await offline.titled("Gentle puzzle");
  await offline.page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    const keeps = async () => (await caches.keys()).some((name) => name.endsWith("newer"));
    const registration = await (await navigator.serviceWorker.ready).update();
    if (registration.installing || registration.waiting || !(await keeps())) await changed;
  });
  host.isDown = true;
  const newer = await open("levels");
  await newer.sees("★ 3 of 36");
  assert.match(await newer.page.content(), /page\.js\?v=newer/);
  Object.assign(host, { isDown: false, change: (_, bytes) => bytes });
});

inProfile("it can be installed", PHONE, async ({ open, context }) => {
  const { page } = await open();
  await page.evaluate(isKept);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

inProfile("two tabs keep each other's progress and drafts", {}, async ({ open }) => {
  const [first, second] = [await open("edit"), await open("edit")];
  for (const [player, title] of [
    [first, "First"],
    [second, "Second"],
  ]) {
    await player.page.bringToFront();
    await player.click("title");
    await player.page.keyboard.type(`${title}\n`);
    await player.titled("unsaved");
  }
  await second.click("save");
  await second.titled("second.ron");
  await first.page.reload();
  await first.sees("First");
  await first.titled("unsaved");
  const list = await open("levels");
  await win(await open("level/1"));
  await list.page.bringToFront();
  await list.sees("★ 3 of 36");
});

inProfile("full storage gives a notice, and play goes on", {}, async ({ open }) => {
  const player = await open();
  await player.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`other ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.click("play");
  await player.sees("storage is full");
  await win(player);
});

inProfile(
  "refused storage gives a notice, and unsaved work is not left without asking",
  {},
  async ({ open, context }) => {
    await context.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      }),
    );
    const player = await open("edit");
    await player.click("board");
    await player.keys("Space");
    await player.sees("refuses storage");
    const [question] = await Promise.all([
      player.page.waitForEvent("dialog"),
      player.page.close({ runBeforeUnload: true }),
    ]);
    assert.equal(question.type(), "beforeunload");
    await question.accept();
  },
);

inProfile("progress moves to another browser as a file", {}, async ({ open }) => {
  const player = await open("level/1");
  await win(player);
  const settings = await open("settings");
  const file = await settings.download(() => settings.click("export", "dialog-ok"));
  assert.equal(file.suggestedFilename(), "tiltboard-progress.ron");
  const other = await freshProfile();
  const importer = await other.open("settings");
  const [picker] = await Promise.all([importer.page.waitForEvent("filechooser"), importer.click("import")]);
  await picker.setFiles(await file.path());
  await importer.sees("1 more level cleared");
  await other.close();
});
