// Jobs, each on a worker of its own. A worker shares no memory with the page, so it is cancelled by ending it.

/** @type {Map<string, Promise<[string, WebAssembly.Module]>>} Each program's script and code. */
const programs = new Map();
/** @type {Worker[]} Search workers that have nothing to do. */
const idle = [];
/** @type {Map<number, Promise<Worker>>} */
const running = new Map();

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
async function startJob(program, id, question) {
  const ready = readyWorker(program);
  running.set(id, ready);
  /** @type {unknown} */
  let answer = [];
  try {
    const worker = await ready;
    const started = performance.now();
    answer = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (typeof data === "number" ? tell("progress", id, data) : resolve(data));
      worker.onerror = (event) => reject(new Error(event.message));
      worker.postMessage(question);
    });
    // A worker never gives back the memory that a long search took.
    if (program === "search" && performance.now() - started < 500) idle.push(worker);
    else worker.terminate();
  } catch (error) {
    programs.delete(program);
    tellFailure(error);
  }
  running.delete(id);
  tell("answer", id, answer);
}

/** @param {number} id */
async function cancelJob(id) {
  const worker = await running.get(id)?.catch(() => undefined);
  // Most jobs end by themselves sooner than another worker could start.
  setTimeout(() => running.delete(id) && worker?.terminate(), 100);
}
