// One browser and one host for a file of tests, and a fresh profile for each.

import { after, test } from "node:test";
import { launch, profile, serve } from "./browser.js";

export const host = await serve();
const browser = await launch();
after(() => browser.close());

export function freshProfile(options) {
  return profile(browser, host, options);
}

export function inProfile(name, options, body) {
  test(name, async () => {
    const own = await freshProfile(options);
    try {
      await body(own);
    } finally {
      await own.close();
    }
  });
}
