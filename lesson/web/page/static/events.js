// Reports the page's events to package web, which says what they mean.

/** @typedef {{kind: string} & Record<string, unknown>} PageEvent */

const dark = matchMedia("(prefers-color-scheme: dark)");

function windowSize() {
  const { clientWidth, clientHeight } = document.documentElement;
  return { width: clientWidth, height: clientHeight, ratio: devicePixelRatio };
}

/** @returns {string} a web.Visit */
function visit() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return JSON.stringify({
    window: windowSize(),
    language: navigator.language,
    dark: dark.matches,
    touch: matchMedia("(pointer: coarse)").matches,
    address: location.href.split("#")[0],
    fragment: location.hash.slice(1),
    reloaded: entry?.type !== "navigate" || Reflect.get(document, "wasDiscarded") === true,
  });
}

/** @returns {string} a web.Focus */
function focusKind() {
  const active = document.activeElement;
  if (active?.id === "field" || active?.id === "slider") {
    return active.id;
  }
  if (active?.matches("[role=grid]")) {
    return "board";
  }
  return active?.matches("button, [tabindex='0']") ? "control" : "";
}

/** @param {Event} event */
function zoneOf(event) {
  return event.target instanceof Element ? event.target.closest("[data-zone]") : null;
}

/** @param {PointerEvent} event */
function pointerKind(event) {
  return event.pointerType === "mouse" ? "mouse" : "finger";
}

/** @param {(event: PageEvent) => boolean} send */
function listenToPointers(send) {
  let pressedWith = "";
  let pressedSurface = false;

  /**
   * @param {string} kind
   * @param {PointerEvent | WheelEvent} event
   * @param {Record<string, unknown>} more
   */
  function sendOnSurface(kind, event, more) {
    const target = event.target instanceof Element && !event.target.closest("button") ? event.target : null;
    const surface = target?.closest("[data-zone=surface]");
    if (!surface) {
      return false;
    }
    const { left, top } = surface.getBoundingClientRect();
    if (kind === "down") {
      surface.setPointerCapture(/** @type {PointerEvent} */ (event).pointerId);
    }
    return send({ kind, zone: surface.id, x: event.clientX - left, y: event.clientY - top, ...more });
  }

  /**
   * @param {string} kind
   * @param {PointerEvent} event
   */
  function sendPointer(kind, event) {
    const { pointerId: id, button, isPrimary: primary } = event;
    return sendOnSurface(kind, event, { pointer: pointerKind(event), id, button, primary });
  }

  addEventListener("pointerdown", (event) => {
    pressedWith = pointerKind(event);
    pressedSurface = sendPointer("down", event);
  });
  addEventListener("pointerup", (event) => sendPointer("up", event));
  addEventListener("pointercancel", (event) => sendPointer("lost", event));
  addEventListener("pointermove", (event) => {
    const zone = zoneOf(event);
    if (zone?.matches("[data-zone=hover]:not([data-highlight])") && event.pointerType === "mouse") {
      send({ kind: "over", zone: zone.id });
    } else {
      sendPointer("move", event);
    }
  });
  addEventListener("wheel", (event) => {
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 40 * event.deltaY;
    if (sendOnSurface("wheel", event, { value: event.ctrlKey ? 4 * pixels : pixels })) {
      event.preventDefault();
    }
  }, { passive: false });
  // Otherwise a quick stroke counts as a fling, and the next tap only stops it.
  addEventListener("touchmove", (event) => {
    const drawn = event.target instanceof Element && event.target.closest("[data-draws], [data-pinches], .particles[data-zone]");
    if (drawn && event.touches.length === 1 && event.cancelable) {
      event.preventDefault();
    }
  }, { passive: false });
  addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-zone=surface]")) {
      event.preventDefault();
    }
  });
  // A pointer leaves the keyboard with the page, so that Space still goes on after a click on a button.
  addEventListener("mousedown", (event) => {
    const zone = zoneOf(event);
    if (zone && !zone.matches("[data-zone=none]")) {
      event.preventDefault();
      document.getElementById(shown.focus ?? "")?.focus({ preventScroll: true });
    }
  });
  addEventListener("click", (event) => {
    const zone = zoneOf(event);
    if (zone?.id && !pressedSurface && !zone.matches("[data-zone=surface]")) {
      send({ kind: "click", zone: zone.id, pointer: pressedWith });
    }
    pressedWith = "";
    pressedSurface = false;
  });
  // A drag ends with no click.
  addEventListener("pointerup", () => setTimeout(() => (pressedSurface = false), 400));
}

/**
 * Keeps a program's indentation as it is typed.
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} code
 */
function indent(event, code) {
  const line = code.value.slice(0, code.selectionStart).split("\n").pop() ?? "";
  const margin = line.slice(0, line.length - line.trimStart().length);
  const inserted = { Tab: "  ", Enter: "\n" + margin + (line.endsWith("{") ? "  " : "") }[event.key];
  if (inserted && !event.shiftKey) {
    event.preventDefault();
    document.execCommand("insertText", false, inserted); // unlike setting the value, this can be undone
  }
}

/** @param {(event: PageEvent) => boolean} send */
function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const { key, ctrlKey: ctrl, metaKey: meta, altKey: alt, shiftKey: shift, repeat, target } = event;
    if (event.isComposing || event.keyCode === 229) { // Safari ends a composition before its Enter arrives
      return;
    }
    if (send({ kind: "key", key, ctrl, meta, alt, shift, repeat, focus: focusKind() })) {
      event.preventDefault();
      if (focusKind() === "control") { // the user is back at the task, where Enter answers
        document.getElementById(shown.focus ?? "")?.focus({ preventScroll: true });
      }
    } else if (target instanceof HTMLTextAreaElement && target.matches("[data-code]")) {
      indent(event, target);
    }
  });
  for (const type of ["input", "change"]) {
    addEventListener(type, ({ target }) => {
      const { id, value } = /** @type {HTMLInputElement} */ (target);
      if (id === "slider") {
        send({ kind: "slide", value: Number(value), done: type === "change" });
      } else if (id === "field" && type === "input") {
        send({ kind: "type", text: value });
      }
    });
  }
  addEventListener("cancel", (event) => {
    if (event.target instanceof HTMLDialogElement) {
      event.preventDefault();
      send({ kind: "dismiss" });
    }
  }, true);
}

/**
 * @param {(event: PageEvent) => boolean} send
 * @param {(file: File) => void} onFile
 */
function listenToFiles(send, onFile) {
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"]) {
    addEventListener(type, (event) => {
      const data = event instanceof DragEvent ? event.dataTransfer : /** @type {ClipboardEvent} */ (event).clipboardData;
      const text = data?.getData("text/plain");
      if (!text && data?.files.length) {
        event.preventDefault();
        onFile(data.files[0]);
      } else if (text && send({ kind: "paste", text, focus: focusKind() })) {
        event.preventDefault();
      }
    });
  }
}

/**
 * @param {(json: string) => boolean} onEvent takes a web.Event, and reports whether the browser should leave it alone
 * @param {(file: File) => void} onFile
 */
function listen(onEvent, onFile) {
  /** @param {PageEvent} event */
  const send = (event) => !painting && onEvent(JSON.stringify(event));
  listenToPointers(send);
  listenToKeys(send);
  listenToFiles(send, onFile);
  addEventListener("resize", () => send({ kind: "resize", window: windowSize() }));
  addEventListener("hashchange", () => {
    shown.fragment = undefined;
    send({ kind: "follow", text: location.hash.slice(1) });
  });
  dark.addEventListener("change", () => send({ kind: "scheme", dark: dark.matches }));
  document.addEventListener("visibilitychange", () => send({ kind: "hide" }));
  addEventListener("pagehide", () => send({ kind: "hide" }));
  addEventListener("beforeunload", (event) => {
    if (send({ kind: "leave" })) {
      event.preventDefault();
    }
  });
}
