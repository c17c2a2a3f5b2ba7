// The line to a class's server. Only a page that came from one may use it.

/**
 * Passes on each server-sent event, and null when the stream is lost. It connects again by itself.
 * @param {string} address
 * @param {number} patience the milliseconds of silence after which a stream is taken to be dead
 * @param {(data: string | null) => void} heard
 */
function subscribe(address, patience, heard) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  /** @param {number} delay */
  const connectIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };
  function connect() {
    stream?.close();
    stream = new EventSource(address);
    connectIn(patience);
    stream.onmessage = ({ data }) => {
      connectIn(patience);
      heard(data);
    };
    stream.onerror = () => {
      stream?.close();
      connectIn(500 + 1500 * Math.random()); // so that a whole class does not come back at once
      heard(null);
    };
  }
  // After a sleep the stream may be dead, and not know it.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}

/**
 * @param {string} address
 * @param {string} body JSON
 * @param {(status: number) => void} done gets 0 if no answer came
 */
function post(address, body, done) {
  const headers = { "Content-Type": "application/json" };
  fetch(address, { method: "POST", body, headers, signal: AbortSignal.timeout(10_000) })
    .then(({ status }) => done(status), () => done(0));
}
