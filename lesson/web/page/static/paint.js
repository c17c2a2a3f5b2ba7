// Paints the frames of package web.

/**
 * @typedef {{root: Tree | null, pictures: Picture[] | null, colors: number[], language: string, title: string,
 *   style: string, fragment: string, departed: boolean, field: string | null, place: string, focus: string, reveal: string}} Frame
 */

/** @type {Partial<Frame>} */
let shown = {};

/** @type {Element | null} */
let revealed = null;

/** Painting moves the focus, and the events that this causes are not the user's. */
let painting = false;

/** @param {Frame} frame */
function paintDocument(frame) {
  if (frame.style !== shown.style) {
    document.documentElement.style.cssText = frame.style;
  }
  if (frame.title !== shown.title || frame.language !== shown.language) {
    document.documentElement.lang = frame.language;
    document.title = frame.title;
  }
  if (frame.fragment !== shown.fragment) {
    const address = frame.fragment ? "#" + frame.fragment : location.href.split("#")[0];
    history[frame.departed ? "pushState" : "replaceState"](null, "", address);
  }
}

let fit = 1;

/**
 * Makes the words of a wide page smaller until they are all in view, since a clicker cannot scroll.
 * @param {boolean} afresh
 */
function fitWords(afresh) {
  const side = /** @type {HTMLElement} */ (document.getElementById("side"));
  /** @param {number} to */
  const setFit = (to) => {
    fit = to;
    side?.style.setProperty("--fit", String(to));
  };
  if (afresh && fit !== 1) {
    setFit(1);
  }
  const room = document.querySelector("[data-wide] .page:not([data-beside]), [data-wide] .page[data-beside] .side");
  const smallest = Math.max(0.7, 14 / parseFloat(document.documentElement.style.fontSize));
  while (room && fit > smallest && room.scrollHeight > room.clientHeight + 1) {
    setFit(fit - 0.06);
  }
}

/** @param {Frame} frame */
function placeFocus(frame) {
  const dialog = document.querySelector("dialog");
  const opening = dialog && !dialog.open;
  if (opening) {
    dialog.showModal();
  }
  if (opening || frame.focus !== shown.focus || document.activeElement === document.body) {
    document.getElementById(frame.focus)?.focus({ preventScroll: true });
  }
  if (frame.place !== shown.place && shown.place) {
    document.querySelectorAll("main, .side").forEach((part) => part.scrollTop > 0 && part.scrollTo(0, 0));
  }
  const wanted = document.getElementById(frame.reveal);
  if (wanted !== revealed) {
    revealed = wanted;
    wanted?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} json a Frame
 * @param {Uint8Array[]} data the stamps and the squares of each picture, in turn
 */
function paint(json, data) {
  const frame = /** @type {Frame} */ (JSON.parse(json));
  painting = true;
  paintDocument(frame);
  patchChildren(/** @type {Element} */ (document.getElementById("app")), [frame.root]);
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("field"));
  if (field && frame.field !== null && field.value !== frame.field) {
    const { selectionStart, selectionEnd } = field;
    const sameLength = field.value.length === frame.field.length;
    field.value = frame.field;
    if (sameLength) {
      field.setSelectionRange(selectionStart, selectionEnd);
    }
  }
  frame.pictures?.forEach((picture, i) => {
    paintPicture({ picture, stamps: new Int16Array(data[2 * i].buffer), squares: data[2 * i + 1], colors: frame.colors });
  });
  fitWords(frame.place !== shown.place || frame.style !== shown.style);
  placeFocus(frame);
  shown = frame;
  painting = false;
}
