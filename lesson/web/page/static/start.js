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

/** Returns the WebAssembly, unzipped as it is read, so that compiling can begin at once. */
function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const zipped = new Response(decodeProgram(element.textContent ?? ""));
  element.remove();
  const wasm = zipped.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

/** Runs the program. It never ends unless it has failed. */
async function runProgram() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(unpackProgram(), go.importObject);
  await go.run(instance);
}

window.onerror = null;
if ("WebAssembly" in globalThis && "DecompressionStream" in globalThis) {
  runProgram().finally(() => showMessage("failed"));
} else {
  showMessage("old");
}
