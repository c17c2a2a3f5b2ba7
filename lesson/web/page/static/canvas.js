// Paints the pictures of package picture.

/**
 * @typedef {{color: number, path?: string, line?: number, dash?: number, text?: string, x?: number, y?: number, size?: number}} Shape
 * @typedef {{x: number, y: number, columns: number, rows: number, pitch: number, gap: number}} Grid
 * @typedef {{ground: number, radius: number}} Crowd
 * @typedef {{square: number, born: boolean, cell: number, ground: number}} Change
 * @typedef {{id: string, width: number, height: number, grid?: Grid, shapes?: Shape[], sprites?: Shape[][],
 *   sprite: number, crowd?: Crowd, changes?: Change[], changeTime?: number}} Picture
 * @typedef {{picture: Picture, stamps: Int16Array, squares: Uint8Array, colors: number[], layer?: Layer}} Painting
 * @typedef {{changes: Change[], start: number, length: number, pitch?: number}} Motion
 */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<HTMLCanvasElement, Painting>} */
const paintings = new WeakMap();

/** @type {WeakMap<HTMLCanvasElement, Motion>} */
const motions = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} rgb */
function cssColor(rgb) {
  return "#" + rgb.toString(16).padStart(6, "0");
}

/** @param {number} rgb */
function pixelOf(rgb) {
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/**
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {number[]} colors
 */
function paintShapes(context, shapes, colors) {
  let fontSize = 0;
  context.textAlign = "center";
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { color, path, line, dash, text, x = 0, y = 0, size = 0 } of shapes) {
    context.fillStyle = cssColor(colors[color]);
    if (text) {
      if (size !== fontSize) {
        fontSize = size;
        context.font = `700 ${Math.round(size)}px system-ui, sans-serif`;
      }
      context.fillText(text, x, y + 0.35 * size);
    } else if (line) {
      context.strokeStyle = context.fillStyle;
      context.lineWidth = line;
      context.setLineDash(dash ? [0, dash] : []);
      context.stroke(new Path2D(path));
    } else {
      context.fill(new Path2D(path), "evenodd");
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Change[]} changes
 * @param {number} progress from 0 to 1
 * @param {number[]} colors
 */
function paintChanges(context, { x, y, columns, pitch, gap }, changes, progress, colors) {
  const side = pitch - gap;
  const eased = 1 - (1 - progress) ** 2;
  for (const { square, born, cell, ground } of changes) {
    const left = x + (square % columns) * pitch;
    const top = y + Math.floor(square / columns) * pitch;
    const size = side * (born ? eased : 1 - eased);
    context.fillStyle = cssColor(colors[ground]);
    context.fillRect(left, top, side, side);
    context.fillStyle = cssColor(colors[cell]);
    context.fillRect(left + (side - size) / 2, top + (side - size) / 2, size, size);
  }
}

/**
 * Paints a canvas's picture, and reports whether it is still moving.
 * @param {HTMLCanvasElement} canvas
 */
function repaint(canvas) {
  const painting = /** @type {Painting} */ (paintings.get(canvas));
  const { picture, colors } = painting;
  const context = contextOf(canvas);
  if (picture.crowd) {
    paintCrowd(context, picture.crowd, painting);
  } else {
    context.clearRect(0, 0, canvas.width, canvas.height);
  }
  if (painting.layer) {
    context.drawImage(painting.layer.canvas, 0, 0);
  }
  const motion = motions.get(canvas);
  const progress = motion ? (performance.now() - motion.start) / motion.length : 1;
  const moving = progress < 1 && motion?.pitch === picture.grid?.pitch;
  if (moving && motion && picture.grid) {
    paintChanges(context, picture.grid, motion.changes, Math.max(progress, 0.1), colors);
  }
  paintShapes(context, picture.shapes ?? [], colors);
  return moving;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Motion} motion
 */
function animate(canvas, motion) {
  requestAnimationFrame(() => {
    if (motions.get(canvas) === motion && repaint(canvas)) {
      animate(canvas, motion);
    }
  });
}

/**
 * @param {Painting} a
 * @param {Painting} b
 */
function isSame(a, b) {
  /** @type {(p: Uint8Array | Int16Array, q: Uint8Array | Int16Array) => boolean} */
  const equal = (p, q) => p.length === q.length && p.every((n, i) => n === q[i]);
  /** @param {Painting} painting */
  const words = ({ picture, colors }) => JSON.stringify({ ...picture, changes: null, changeTime: null, colors });
  return equal(a.stamps, b.stamps) && equal(a.squares, b.squares) && words(a) === words(b);
}

/** @param {Painting} painting */
function paintPicture(painting) {
  const { id, width, height, grid, changes, changeTime } = painting.picture;
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
    motions.delete(canvas);
  }
  const last = paintings.get(canvas);
  if (last && isSame(last, painting)) {
    return;
  }
  if (grid && painting.squares.length > 0) {
    painting.layer = layerOf(last?.layer, grid, painting);
  }
  paintings.set(canvas, painting);
  if (changes && changeTime && !calm.matches) {
    const motion = { changes, start: performance.now(), length: changeTime, pitch: grid?.pitch };
    motions.set(canvas, motion);
    animate(canvas, motion);
  }
  repaint(canvas);
}
