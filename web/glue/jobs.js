// Jobs, each on a worker of its own. A worker shares no memory with the page, so it is cancelled by ending it.

/** @type {Map<string, Promise<[string, WebAssembly.Module]>>} Each program's script and code. */
const programs = new Map();
/** @type {Worker[]} Search workers that have nothing to do. */
const idle = [];
/** @type {Map<number, [string, Uint8Array]>} Jobs that wait for a worker, the oldest first. */
const waiting = new Map();
/** @type {Map<number, () => void>} How to end each job that has one. */
const running = new Map();
const MOST_RUNNING = 3;

/** @param {string} program */
async function loadProgram(program) {
  const script = siteFile(`${program}.js`).then(async (file) =>
    URL.createObjectURL(new Blob([await file.text()], { type: "text/javascript" })),
  );
  return Promise.all([script, WebAssembly.compileStreaming(siteFile(`${program}.wasm`))]);
}

/** @param {string} program */
async function readyWorker(program) {
  const spare = program === "search" && idle.pop();
  if (spare) return spare;
  const loading = programs.get(program) ?? loadProgram(program);
  programs.set(program, loading);
  const [script, module] = await loading;
  const worker = new Worker(script);
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }).postMessage(module));
  return worker;
}

/**
 * @param {string} program
 * @param {number} id
 * @param {Uint8Array} question
 */
function startJob(program, id, question) {
  waiting.set(id, [program, question]);
  runNext();
}

/** @param {number} id */
function cancelJob(id) {
  waiting.delete(id);
  // Most jobs end by themselves sooner than another worker could start.
  setTimeout(() => running.get(id)?.(), 100);
}

async function runNext() {
  const [next] = waiting;
  if (!next || running.size >= MOST_RUNNING) return;
  const [id, [program, question]] = next;
  waiting.delete(id);
  const cancelled = new Promise((cancel) => running.set(id, () => cancel(undefined)));
  const answer = await ask(program, id, question, cancelled).catch((error) => {
    programs.delete(program);
    tellFailure(error);
  });
  running.delete(id);
  tell("answer", id, answer ?? []);
  runNext();
}

/**
 * @param {string} program
 * @param {number} id
 * @param {Uint8Array} question
 * @param {Promise<unknown>} cancelled
 */
async function ask(program, id, question, cancelled) {
  const worker = await readyWorker(program);
  const started = performance.now();
  const answered = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? tell("progress", id, data) : resolve(data));
    worker.onerror = (event) => (worker.terminate(), reject(new Error(event.message)));
    worker.postMessage(question);
  });
  const answer = await Promise.race([answered, cancelled]);
  // A worker never gives back the memory that a long search took.
  if (answer && program === "search" && performance.now() - started < 500) idle.push(worker);
  else worker.terminate();
  return answer;
}
