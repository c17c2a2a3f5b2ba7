// Runs while the rest of the page is still arriving, and in browsers too old to read the other scripts.

/**
 * Fills the page with one of the messages that it carries, in its own language or else in the browser's.
 * @type {(name: "loading" | "old" | "failed") => void}
 */
var showMessage = (function () {
  var app = /** @type {HTMLElement} */ (document.getElementById("app"));
  var messages = app.getElementsByTagName("p");
  var preferred = navigator.language.split("-")[0];
  var message = Array.prototype.filter.call(messages, function (p) { return p.lang === preferred; })[0] || messages[0];
  return function (name) {
    message.textContent = message.getAttribute("data-" + name);
    app.textContent = "";
    app.appendChild(message);
  };
})();

showMessage("loading");

// An error that comes before the program starts is syntax, or a feature, that this browser lacks.
window.onerror = function () { showMessage("old"); };
