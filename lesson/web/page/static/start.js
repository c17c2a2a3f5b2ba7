// Unpacks the program and runs it. This script comes last, so the others have defined all that the program calls.

/**
 * Undoes encode in pack.go: five digits in base 85 make four bytes, and a short last group makes fewer.
 * @param {string} encoded
 */
function decodeProgram(encoded) {
  const zero = "!".charCodeAt(0);
  const standIn = "v".charCodeAt(0);
  const bracket = "<".charCodeAt(0);
  const digits = new TextEncoder().encode(encoded + "uuuu");
  const groups = Math.ceil(encoded.length / 5);
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let i = group * 5; i < group * 5 + 5; i++) {
      const digit = digits[i] === standIn ? bracket : digits[i];
      value = Math.imul(value, 85) + digit - zero;
    }
    bytes.setInt32(group * 4, value);
  }
  return new Uint8Array(bytes.buffer, 0, encoded.length - groups);
}

/** Runs in a Worker, which answers the packed program with its compiled module, or with null if it is damaged. */
function unpackMessages() {
  onmessage = ({ data }) => {
    const wasm = new Response(decodeProgram(data)).body?.pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
    WebAssembly.compileStreaming(response).then((module) => postMessage(module), () => postMessage(null));
  };
}

/** @returns {Promise<WebAssembly.Module>} */
function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const worker = workerFor(`${decodeProgram};(${unpackMessages})()`);
  worker.postMessage(element.textContent);
  element.remove();
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      worker.terminate();
      resolve(data);
    };
  });
}

/** Has the browser find the fonts of both languages, which can take as long as the unpacking. */
function loadFonts() {
  const sample = document.createElement("p");
  sample.append("A日あ", Object.assign(document.createElement("b"), { textContent: "A日あ" }));
  document.body.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
}

/** Runs the program. It never ends unless it has failed. */
async function runProgram() {
  const wasm = unpackProgram();
  setTimeout(loadFonts); // the Worker starts only when this script has returned
  const go = new Go();
  await go.run(await WebAssembly.instantiate(await wasm, go.importObject));
}

window.onerror = null;
if ("WebAssembly" in globalThis && "DecompressionStream" in globalThis) {
  runProgram().finally(() => showMessage("failed"));
} else {
  showMessage("old");
}
