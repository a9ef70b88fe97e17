// Times the site in Chromium with software WebGL: `npm run bench`, with TILTBOARD set to a release build.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PHONE, launch, profile, serve, siteFolder, tiltboard } from "./browser.js";

const [host, browser] = [await serve(), await launch()];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function inFreshProfile(options, body) {
  const own = await profile(browser, host, { serviceWorkers: "block", ...options });
  return body(own).finally(() => own.close());
}

const fetched = new Set();
host.change = (name, bytes) => (fetched.add(name), bytes);
const starts = [];
for (let run = 0; run < 7; run++) {
  await inFreshProfile({}, async ({ open, context }) => {
    await context.addInitScript(() => {
      const draw = WebGL2RenderingContext.prototype.drawElements;
      WebGL2RenderingContext.prototype.drawElements = function (...values) {
        window.shown ??= new Promise((done) => requestAnimationFrame(() => done(performance.now())));
        draw.apply(this, values);
      };
    });
    const player = await open("level/1");
    starts.push(await player.page.evaluate(() => window.shown));
    await player.page.getByLabel("Par: 1").waitFor();
  });
}
const size = [...fetched].reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0);
console.log(`to the first level and its par: ${size} bytes gzipped, in ${[...fetched].join(", ")}`);
console.log(`playable after ${median(starts).toFixed(0)} ms; the slowest of 7 took ${Math.max(...starts).toFixed(0)}`);

const views = {
  "1280 × 720": {},
  "390 × 844": { ...PHONE, deviceScaleFactor: 1 },
  "390 × 844 at twice the pixels": PHONE,
};
for (const [name, options] of Object.entries(views)) {
  const rates = [];
  for (const number of ["1", "3", "6"]) {
    await inFreshProfile(options, async ({ open }) => {
      const player = await open(tiltboard("share", "tests/cases/good/largest.in", "--case", number));
      await player.page.waitForTimeout(3500);
      const count = () =>
        new Promise((done) => {
          let frames = 0;
          const clear = WebGL2RenderingContext.prototype.clear;
          WebGL2RenderingContext.prototype.clear = function (mask) {
            frames++;
            clear.call(this, mask);
          };
          setTimeout(() => done(frames / 4), 4000);
        });
      rates.push(await player.page.evaluate(count));
    });
  }
  console.log(`frames a second in playback of full boards, ${name}: ${rates.map(Math.round).join(", ")}`);
}

/** The time of the job that `act` starts, and then of the same job once the page has finished drawing. */
async function jobTimes(player, act) {
  await player.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const time = (worker, question) =>
      new Promise((done) => {
        const started = performance.now();
        worker.addEventListener("message", () => done(performance.now() - started));
        post.call(worker, question);
      });
    window.timed = new Promise((done) => {
      Worker.prototype.postMessage = async function (message) {
        if (!(message instanceof Uint8Array)) return post.call(this, message);
        Worker.prototype.postMessage = post;
        const [question, first] = [message.slice(), await time(this, message)];
        await new Promise((rested) => setTimeout(rested, 1000));
        done([first, await time(this, question)]);
      };
    });
  });
  await act();
  return player.page.evaluate(() => window.timed);
}

await inFreshProfile({}, async ({ open }) => {
  const player = await open("settings");
  const file = "benches/puzzles/harder.in";
  const timed = (...words) =>
    median(
      [1, 2, 3, 4, 5].map(() => {
        const started = performance.now();
        tiltboard(...words);
        return performance.now() - started;
      }),
    );
  let [drawing, atRest, native] = [0, 0, 0];
  for (let number = 1; number <= 9; number++) {
    const code = tiltboard("share", file, "--case", String(number), "--tilts", "");
    const [first, again] = await jobTimes(player, () => player.paste(code));
    drawing += first;
    atRest += again;
    native += timed("solve", code) - timed("score", code);
    await player.keys("Escape");
  }
  console.log(`solving ${file}: ${native.toFixed(0)} ms in the binary`);
  console.log(`  ${drawing.toFixed(0)} ms while the page draws each level, and ${atRest.toFixed(0)} ms again at rest`);

  const menu = await open();
  for (const grade of ["gentle", "steady", "tricky", "fiendish"]) {
    const times = [];
    for (let run = 0; run < 15; run++) {
      await menu.click("endless");
      const started = performance.now();
      await menu.click(`dialog-${grade}`);
      await menu.titled("tilt 0");
      times.push(performance.now() - started);
      await menu.keys("Escape");
    }
    console.log(
      `a ${grade} puzzle arrives in ${median(times).toFixed(0)} ms; the slowest of 15 took ${Math.max(...times).toFixed(0)}`,
    );
  }
});
await browser.close();
