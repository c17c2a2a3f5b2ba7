// This follows a pupil's program, and script.go says how. It has no backtick and no block comment, either of which
// could close one that the pupil left open.

function lifelessonListen(mostLines, mostColumns) {
  const show = (value) => {
    if (!Array.isArray(value)) {
      return value?.constructor === Object ? JSON.stringify(value) : String(value);
    }
    return value.some(Array.isArray) ? value.map(show).join("\n") : "[" + value.join(", ") + "]";
  };
  const log = [];
  const write = (...values) => {
    if (log.length < mostLines) {
      const lines = values.map(show).join(" ").split("\n", mostLines - log.length);
      log.push(...lines.map((line) => line.slice(0, mostColumns)));
    }
  };
  for (const name of ["log", "info", "debug", "warn", "error", "table"]) {
    globalThis.console[name] = write;
  }
  lifelessonListen.log = log;
}

function lifelessonRun(board, generations, mostSquares) {
  const outcome = { log: lifelessonListen.log, grids: [] };
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

  // Each of these returns the name of a problem, or nothing.
  const keep = (grid) => {
    if (grid === undefined) {
      return "no-return";
    }
    if (!isList(grid) || !Array.from(grid.slice(0, mostSquares)).every(isList)) {
      return "no-rows";
    }
    if (!grid[0]?.length || grid.length * grid[0].length > mostSquares || grid.some((row) => row.length !== grid[0].length)) {
      return "misshapen";
    }
    const rows = Array.from(grid, (row) => Array.from(row));
    for (const [y, row] of rows.entries()) {
      const x = row.findIndex((square) => isList(square) || ![0, 1].includes(Number(square)));
      if (x >= 0) {
        outcome.square = { x, y };
        outcome.detail = isList(row[x]) ? "[...]" : String(row[x]);
        return "odd-square";
      }
      outcome.booleans ||= row.some((square) => typeof square === "boolean");
    }
    outcome.grids.push(rows.map((row) => row.map(Number).join(" ") + "\n").join(""));
  };
  const play = () => {
    if (typeof step !== "function") {
      return "no-step";
    }
    for (let i = 0; i < generations; i++) {
      board = step(board);
      const problem = keep(board);
      if (problem) {
        return problem;
      }
    }
  };

  try {
    outcome.problem = play();
  } catch (error) {
    // It is caught here so that the log is not lost. Firefox, Safari and V8 each keep its line in another place.
    outcome.problem = "thrown";
    outcome.detail = String(error);
    outcome.line = Number(error?.lineNumber ?? error?.line ?? /, <anonymous>:(\d+):/.exec(error?.stack)?.[1]) || 0;
  }
  return JSON.stringify(outcome);
}
