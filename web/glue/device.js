// The game's other tabs, and how the phone is held and touched.

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {(string | undefined)[]} */
let openTabs = [];

// The browser lets go of the lock however the tab ends. Sites without HTTPS have no locks.
navigator.locks?.request(`tiltboard ${tab}`, () => new Promise(() => {})).catch(() => {});

function ownTab() {
  return tab;
}

/** @param {string} name */
function isTabOpen(name) {
  return name === tab || openTabs.includes(`tiltboard ${name}`);
}

async function lookForTabs() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  openTabs = locks?.held?.map((lock) => lock.name) ?? [];
  tell("tabs", 0);
}

addEventListener("storage", () => document.hidden || lookForTabs());
addEventListener("focus", lookForTabs);
document.addEventListener("visibilitychange", () => document.hidden || lookForTabs());

let lastLean = [0, 0];

/** @param {DeviceOrientationEvent} event */
function tellLean({ beta, gamma }) {
  if (beta === null || gamma === null) return;
  const turn = (screen.orientation.angle * Math.PI) / 180;
  const lean = [gamma * Math.cos(turn) + beta * Math.sin(turn), beta * Math.cos(turn) - gamma * Math.sin(turn)];
  // A hand is never still, and each report costs a frame.
  if (Math.hypot(lean[0] - lastLean[0], lean[1] - lastLean[1]) > 1.5) tell("lean", 0, (lastLean = lean));
}

/** @param {boolean} isWanted */
function watchLean(isWanted) {
  if (!isWanted) return removeEventListener("deviceorientation", tellLean);
  addEventListener("deviceorientation", tellLean);
  // iOS asks the player's leave, and only during a tap.
  const ask = async () => /** @type {any} */ (window).DeviceOrientationEvent?.requestPermission?.();
  const report = (/** @type {string} */ leave) => leave === "denied" && tellFailure("the motion sensor is not allowed");
  ask().then(report, () => addEventListener("click", () => ask().then(report, tellFailure), { once: true }));
}

// Chromium takes a quick swipe for a fling even where nothing scrolls, and would spend the next tap on stopping it.
document.addEventListener(
  "touchmove",
  (event) => {
    if (event.cancelable && event.target instanceof Element && event.target.closest("[data-gestures]")) {
      event.preventDefault();
    }
  },
  { passive: false },
);
