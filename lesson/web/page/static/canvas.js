// Paints the pictures of package picture.

/**
 * @typedef {{color: number, path?: string, line?: number, dash?: number, text?: string, x?: number, y?: number, size?: number}} Shape
 * @typedef {{x: number, y: number, columns: number, rows: number, pitch: number, gap: number}} Grid
 * @typedef {{square: number, born: boolean, cell: number, ground: number}} Change
 * @typedef {{id: string, width: number, height: number, grid?: Grid, under?: Shape[], over?: Shape[], sprites?: Shape[][],
 *   sprite: number, changes?: Change[], changeTime?: number}} Picture
 * @typedef {{picture: Picture, stamps: Int16Array, squares: Uint8Array, colors: number[]}} Painting
 * @typedef {{changes: Change[], start: number, length: number, pitch?: number}} Motion
 */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<HTMLCanvasElement, Painting>} */
const paintings = new WeakMap();

/** @type {WeakMap<HTMLCanvasElement, Motion>} */
const motions = new WeakMap();

/** @type {Map<string, HTMLCanvasElement>} */
const spriteCache = new Map();

const dots = document.createElement("canvas");

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} rgb */
function cssColor(rgb) {
  return "#" + rgb.toString(16).padStart(6, "0");
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {number[]} colors
 */
function paintShapes(context, shapes, colors) {
  context.textAlign = "center";
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { color, path, line, dash, text, x = 0, y = 0, size = 0 } of shapes) {
    context.fillStyle = cssColor(colors[color]);
    if (text) {
      context.font = `700 ${size}px system-ui, sans-serif`;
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
 * @param {Shape[]} shapes
 * @param {number} side
 * @param {number[]} colors
 */
function spriteOf(shapes, side, colors) {
  const key = JSON.stringify([shapes, side, colors[0]]);
  let sprite = spriteCache.get(key);
  if (!sprite) {
    if (spriteCache.size > 300) {
      spriteCache.clear();
    }
    sprite = document.createElement("canvas");
    sprite.width = side;
    sprite.height = side;
    paintShapes(contextOf(sprite), shapes, colors);
    spriteCache.set(key, sprite);
  }
  return sprite;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Painting} painting
 */
function paintGrid(context, { x, y, columns, rows, pitch, gap }, { squares, colors }) {
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const abgr = colors.map((rgb) => 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16));
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] = abgr[squares[i]];
  }
  dots.width = columns;
  dots.height = rows;
  contextOf(dots).putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(dots, x, y, columns * pitch, rows * pitch);
  for (let column = 1; gap && column <= columns; column++) {
    context.clearRect(x + column * pitch - gap, y, gap, rows * pitch);
  }
  for (let row = 1; gap && row <= rows; row++) {
    context.clearRect(x, y + row * pitch - gap, columns * pitch, gap);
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
  const { picture, stamps, colors } = painting;
  const context = contextOf(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  if (picture.grid && painting.squares.length > 0) {
    paintGrid(context, picture.grid, painting);
  }
  paintShapes(context, picture.under ?? [], colors);
  const sprites = (picture.sprites ?? []).map((shapes) => spriteOf(shapes, picture.sprite, colors));
  for (let i = 0; i < stamps.length; i += 3) {
    context.drawImage(sprites[stamps[i + 2]], stamps[i], stamps[i + 1]);
  }
  const motion = motions.get(canvas);
  const progress = motion ? (performance.now() - motion.start) / motion.length : 1;
  const moving = progress < 1 && motion?.pitch === picture.grid?.pitch;
  if (moving && motion && picture.grid) {
    paintChanges(context, picture.grid, motion.changes, Math.max(progress, 0.1), colors);
  }
  paintShapes(context, picture.over ?? [], colors);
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

/** @param {Painting} painting */
function paintPicture(painting) {
  const { id, width, height, grid, changes, changeTime } = painting.picture;
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
    motions.delete(canvas);
  }
  paintings.set(canvas, painting);
  if (changes && changeTime && !calm.matches) {
    const motion = { changes, start: performance.now(), length: changeTime, pitch: grid?.pitch };
    motions.set(canvas, motion);
    animate(canvas, motion);
  }
  repaint(canvas);
}
