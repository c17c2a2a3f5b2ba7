// What the program asks of the browser: storage, files, the clipboard and Workers.

/**
 * @template T
 * @param {() => T} use
 * @param {(error: Error) => T} otherwise for storage that is full or blocked
 */
function withStorage(use, otherwise) {
  try {
    return use();
  } catch (error) {
    return otherwise(/** @type {Error} */ (error));
  }
}

/** @param {string} key */
function load(key) {
  return withStorage(() => localStorage.getItem(key), () => null);
}

/** @param {string} prefix */
function keys(prefix) {
  return withStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), () => []);
}

/**
 * @param {string} key
 * @param {string | null} text null removes the item
 * @returns {string} the name of the failure, or "" for none
 */
function store(key, text) {
  return withStorage(() => {
    if (text === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, text);
    }
    return "";
  }, (error) => error.name);
}

const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {(file: File) => void} chosen is never called if the user cancels */
function pick(chosen) {
  picker.value = "";
  picker.onchange = () => picker.files?.length && chosen(picker.files[0]);
  picker.click();
}

/**
 * @param {File} file
 * @param {(data: Uint8Array | null) => void} done
 */
function read(file, done) {
  file.arrayBuffer().then((data) => done(new Uint8Array(data)), () => done(null));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copies what is selected in the link's field. A page on plain HTTP has no navigator.clipboard.
 * @param {string} text
 */
function copy(text) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("link"));
  field.value = text;
  field.select();
  document.execCommand("copy");
}

/** @param {string} source */
function workerFor(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return new Worker(address);
}

/** Runs in a Worker, and knows nothing of the page. */
function evaluateMessages() {
  const answer = postMessage; // the script may take the name for itself
  onmessage = ({ data }) => answer((0, eval)(data));
}

/**
 * Evaluates a script in a Worker of its own.
 * @param {string} source
 * @param {number} limit in milliseconds
 * @param {(value: string, thrown: string, line: number, timedOut: boolean) => void} done is called once
 * @returns {() => void} a function that ends the script early
 */
function evaluate(source, limit, done) {
  const worker = workerFor(`(${evaluateMessages})()`);
  let running = true;
  /** @type {typeof done} */
  const end = (...result) => {
    if (running) {
      running = false;
      worker.terminate();
      done(...result);
    }
  };
  const stop = () => end("", "", 0, true);
  worker.onmessage = ({ data }) => end(String(data), "", 0, false);
  worker.onerror = (event) => {
    event.preventDefault();
    end("", (event.message ?? "Error").replace(/^Uncaught /, ""), event.lineno ?? 0, false);
  };
  worker.postMessage(source);
  setTimeout(stop, limit);
  return stop;
}

function settings() {
  return document.getElementById("settings")?.textContent;
}

Object.assign(globalThis, {
  lifelesson: { settings, visit, listen, paint, load, keys, store, pick, read, download, copy, evaluate, subscribe, post },
});
