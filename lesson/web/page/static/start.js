// Unpacks the program and runs it. This script comes last, so the others have defined all that the program calls.

/** @returns {Response} the WebAssembly, unzipped as it is read, so that compiling can begin at once. */
function unpackProgram() {
  const element = /** @type {HTMLElement} */ (document.getElementById("program"));
  const packed = atob(element.textContent ?? "");
  element.remove();
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = packed.charCodeAt(i);
  }
  const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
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
