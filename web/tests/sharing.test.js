import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, project, solution, tiltboard } from "./browser.js";
import { freshProfile, host, inProfile } from "./suite.js";

const read = (name) => readFileSync(join(project, name), "utf8");
const NASTY = "</script><script>window.hacked=1</script>";

/** Opens an address in another profile, and clears its level as the binary's solver would. */
async function clearElsewhere(address, code, title) {
  const other = await freshProfile();
  const player = await other.open(address);
  await player.titled(`${title} - tilt 0`);
  await player.keys(...solution(code));
  await player.sees("It cannot be done in fewer");
  assert.equal(await player.page.evaluate(() => window.hacked), undefined);
  await other.close();
}

inProfile(
  "a level made by touch, with a script tag as its title, is shared as a link and a page",
  PHONE,
  async ({ open }) => {
    const player = await open();
    await player.tap("editor");
    await player.swipe([-0.2, -0.2]);
    await player.tap("square");
    await player.swipe([0.19, -0.2]);
    await player.sees("Par 1");
    await player.tap("title");
    await player.page.keyboard.type(`${NASTY}\n`);
    await player.tap("share", "dialog-level");
    const link = await player.copied();
    assert.ok(link.startsWith(`${host.url}#tilt1`));
    await clearElsewhere(link, link, `${NASTY.slice(0, 40)}…`);

    const file = await player.download(() => player.tap("share", "dialog-page", "dialog-level", "dialog-ok"));
    const saved = join(mkdtempSync(join(tmpdir(), "tiltboard-")), file.suggestedFilename());
    await file.saveAs(saved);
    assert.ok(!readFileSync(saved, "utf8").includes("hacked=1"));
    host.isDown = true;
    await clearElsewhere(pathToFileURL(saved).href, link, `${NASTY.slice(0, 40)}…`).finally(
      () => (host.isDown = false),
    );
  },
);

inProfile("a pack of five is built by touch, and saved as a download that verifies", PHONE, async ({ open }) => {
  const player = await open();
  await player.tap("editor", "pack tab");
  for (let level = 1; level <= 5; level++) {
    if (level > 1) await player.tap("add");
    await player.tap("ball");
    await player.swipe([-0.2, -0.2]);
    await player.tap("square");
    await player.swipe([-0.45 + 0.13 * (level + 1), 0.33]);
    await player.tap("wall");
    await player.swipe([0.26, -0.3], [0.28, -0.1]);
    await player.sees("Every square can be collected");
  }
  const file = await player.download(() => player.tap("file", "dialog-save as", "dialog-ok"));
  assert.match(tiltboard("verify", await file.path()), /^5 right, 0 wrong/);
});

inProfile("the browser and the binary write the same codes", {}, async ({ open }) => {
  const player = await open("level/40");
  await player.click("share", "dialog-level");
  assert.equal(
    await player.copied(),
    tiltboard("share", "levels/4-holes.ron", "--case", "4", "--tilts", "", "--site", host.url),
  );
  const link = tiltboard("share", "levels/two-cases.in", "--case", "2", "--claim", "3", "--site", host.url);
  const watcher = await open(link);
  await watcher.titled("tilt 4/4 - score 1/2");
  await watcher.sees("✗");
  await watcher.click("share", "dialog-run");
  assert.equal(await watcher.copied(), link);
});

inProfile("the browser and the binary give the same scores", {}, async ({ open }) => {
  const player = await open();
  await player.paste(read("tests/cases/good/largest.in"));
  for (const [index, score] of tiltboard("score", "tests/cases/good/largest.in").split("\n").entries()) {
    await player.keys("End");
    assert.match(await player.page.title(), new RegExp(`Case ${index + 1} - tilt 30/30 - score ${score}/`));
    await player.keys("PageDown");
  }
});

inProfile("the browser makes the daily puzzles that the binary's tests hold it to", {}, async ({ open }) => {
  for (const [date, code] of read("tests/fixtures/daily.txt")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))) {
    const player = await open(`daily/${date}`);
    await player.titled("tilt 0");
    await player.click("share", "dialog-level");
    const untitled = (shared) => tiltboard("convert", shared, "--to", "judge");
    assert.equal(untitled(await player.copied()), untitled(code));
    await player.page.close();
  }
});

inProfile("a contestant pastes input and output, and sees the wrong case", PHONE, async ({ open }) => {
  const player = await open();
  await player.tap("paste");
  await player.element("field-0").fill(read("levels/two-cases.in"));
  await player.element("field-1").fill("2\n3\n");
  await player.tap("dialog-ok");
  await player.titled("Case 2 - tilt 4/4");
  await player.sees("✗");
});

inProfile("dropped files open, and playback saves as a GIF", {}, async ({ open }) => {
  const player = await open();
  const inUtf16 = [...readFileSync(join(project, "tests/cases/good/powershell-redirect.in"))];
  const files = [
    ["1.in", inUtf16],
    ["1.out", [...Buffer.from("\ufeff2 1")]],
  ];
  const dataTransfer = await player.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    files.forEach(([name, bytes]) => transfer.items.add(new File([new Uint8Array(bytes)], name)));
    return transfer;
  }, files);
  await player.page.dispatchEvent("#game", "drop", { dataTransfer });
  await player.titled("Case 1");
  await player.sees("The claim is right");
  const gif = readFileSync(await (await player.download(() => player.click("export", "dialog-ok"))).path());
  assert.equal(String(gif.subarray(0, 6)), "GIF89a");
  assert.ok(gif.length > 10_000);
});
