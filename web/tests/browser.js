// The built site in Chromium, served from a folder with no special headers, beside the binary that it must agree with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const project = resolve(import.meta.dirname, "../..");
const target = process.env.CARGO_TARGET_DIR ?? join(project, "target");
export const siteFolder = process.env.SITE ?? join(target, "web");
const binary = process.env.TILTBOARD ?? join(target, "debug/tiltboard");

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function tiltboard(...words) {
  return execFileSync(binary, words, { cwd: project, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

/** Serves the site under /some/folder/. `host.change` may rewrite a file, and `host.isDown` refuses everything. */
export async function serve() {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const server = createServer((request, response) => {
    if (host.isDown) return request.destroy();
    const name = /^\/some\/folder\/([\w.-]*)(\?|$)/.exec(request.url)?.[1];
    try {
      const file = name === "" ? "index.html" : name;
      const bytes = host.change(file, readFileSync(join(siteFolder, file)));
      response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  const url = `http://127.0.0.1:${server.address().port}/some/folder/`;
  const host = { url, isDown: false, change: (_, bytes) => bytes };
  return host;
}

export function launch(more = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({
    executablePath,
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", ...quiet, ...more],
  });
}

/** A profile with nothing in it. Closing it asserts that no page threw, or asked anything of another site. */
export async function profile(browser, host, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write", "accelerometer", "gyroscope"];
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(request.url());
  });
  const open = async (address = "") => {
    const page = await context.newPage();
    await page.goto(address.includes("://") ? address : `${host.url}#${address}`);
    await page.locator("#loading").waitFor({ state: "detached" });
    return new Player(page);
  };
  return { context, open, close: () => context.close().then(() => assert.deepEqual(faults, [])) };
}

/** Real keys, mouse and touch on one page. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  element(id) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  async click(...ids) {
    for (const id of ids) await this.element(id).click();
  }

  async tap(...ids) {
    for (const id of ids) await this.element(id).tap();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async titled(words) {
    const seen = this.page.waitForFunction((words) => document.title.includes(words), words, { polling: 20 });
    await seen.catch(async () => assert.fail(`no "${words}" in the title "${await this.page.title()}"`));
  }

  sees(words) {
    return this.page.locator("#room").getByText(words).first().waitFor();
  }

  /** The pixel at parts of the board's place, from its middle. */
  async onBoard([x, y]) {
    const box = await this.element("board").boundingBox();
    const side = Math.min(box.width, box.height);
    return { x: box.x + box.width / 2 + x * side, y: box.y + box.height / 2 + y * side };
  }

  async swipe(from, to = from) {
    const [start, end] = [await this.onBoard(from), await this.onBoard(to)];
    this.device ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => this.device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [start]);
    for (const part of from === to ? [] : [0.3, 0.6, 1]) {
      await touch("touchMove", [{ x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part }]);
    }
    await touch("touchEnd", []);
  }

  async copied() {
    await this.sees("Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }

  /** The file that `act` makes the browser save. */
  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return file;
  }
}

export const ARROWS = { N: "ArrowDown", E: "ArrowLeft", S: "ArrowUp", W: "ArrowRight" };

/** The keys that clear the level of a code, by the binary's solver. */
export function solution(code) {
  return [...JSON.parse(tiltboard("solve", code, "--json")).tilts].map((tilt) => ARROWS[tilt]);
}
