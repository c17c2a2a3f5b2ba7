// Keeps the squares of each board on a canvas of their own, and paints only those that change.

/** @typedef {{canvas: HTMLCanvasElement, shape: string, squares: Uint8Array, sprites: (ImageBitmap | undefined)[]}} Layer */

/** @type {Map<string, ImageBitmap>} */
const spriteCache = new Map();

const dots = document.createElement("canvas");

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
    const canvas = new OffscreenCanvas(side, side);
    paintShapes(/** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d")), shapes, colors);
    sprite = canvas.transferToImageBitmap();
    spriteCache.set(key, sprite);
  }
  return sprite;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Painting} painting
 */
function fillSquares(context, { x, y, columns, rows, pitch, gap }, { squares, colors }) {
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const abgr = colors.map(pixelOf);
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
 * Returns the sprite on each square, where it has one.
 * @param {Grid} grid
 * @param {Painting} painting
 */
function spritesOn({ x, y, columns, pitch }, { picture, stamps, colors }) {
  const sprites = (picture.sprites ?? []).map((shapes) => spriteOf(shapes, picture.sprite, colors));
  /** @type {(ImageBitmap | undefined)[]} */
  const onSquares = [];
  for (let i = 0; i < stamps.length; i += 3) {
    onSquares[((stamps[i + 1] - y) / pitch) * columns + (stamps[i] - x) / pitch] = sprites[stamps[i + 2]];
  }
  return onSquares;
}

/**
 * Returns a layer that shows a grid, made from the one that showed the last.
 * @param {Layer | undefined} last
 * @param {Grid} grid
 * @param {Painting} painting
 * @returns {Layer}
 */
function layerOf(last, grid, painting) {
  const { picture, squares, colors } = painting;
  const { x, y, columns, pitch, gap } = grid;
  const canvas = last?.canvas ?? document.createElement("canvas");
  const context = contextOf(canvas);
  const shape = JSON.stringify([grid, picture.width, picture.height, colors[0]]);
  const sprites = spritesOn(grid, painting);
  /** @type {(square: number) => [number, number]} */
  const cornerOf = (square) => [x + (square % columns) * pitch, y + Math.floor(square / columns) * pitch];
  /** @type {(sprite: ImageBitmap | undefined, square: number) => void} */
  const stamp = (sprite, square) => sprite && context.drawImage(sprite, ...cornerOf(square));

  // With no symbols, it is as quick to paint them all.
  if (last?.shape !== shape || sprites.length === 0) {
    canvas.width = picture.width;
    canvas.height = picture.height;
    fillSquares(context, grid, painting);
    sprites.forEach(stamp);
    return { canvas, shape, squares, sprites };
  }
  squares.forEach((color, square) => {
    if (color !== last.squares[square] || sprites[square] !== last.sprites[square]) {
      context.fillStyle = cssColor(colors[color]);
      context.fillRect(...cornerOf(square), pitch - gap, pitch - gap);
      stamp(sprites[square], square);
    }
  });
  return { canvas, shape, squares, sprites };
}
