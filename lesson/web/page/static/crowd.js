// Paints a crowd of particles pixel by pixel. With no graphics card, a call for each takes three times as long.

let crowdImage = new ImageData(1, 1);

/**
 * Returns the pixels of a disc, each as its column, its offset in the image, and how much of it is covered, out of 256.
 * @param {number} radius
 * @param {number} width of the image
 */
function discOf(radius, width) {
  const reach = Math.ceil(radius);
  const disc = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const cover = Math.min(radius + 0.5 - Math.hypot(x, y), 1);
      if (cover > 0) {
        disc.push(x, y * width + x, Math.round(256 * cover));
      }
    }
  }
  return Int32Array.from(disc);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Crowd} crowd
 * @param {Painting} painting
 */
function paintCrowd(context, { ground, radius }, { picture: { width, height }, stamps, colors }) {
  if (crowdImage.width !== width || crowdImage.height !== height) {
    crowdImage = new ImageData(width, height);
  }
  const pixels = new Int32Array(crowdImage.data.buffer).fill(pixelOf(colors[ground]));
  const disc = discOf(radius, width);
  for (let i = 0; i < stamps.length; i += 3) {
    const x = stamps[i];
    const middle = stamps[i + 1] * width + x;
    const color = pixelOf(colors[stamps[i + 2]]);
    for (let d = 0; d < disc.length; d += 3) {
      const at = middle + disc[d + 1];
      if (x + disc[d] >= 0 && x + disc[d] < width && at >= 0 && at < pixels.length) {
        pixels[at] = disc[d + 2] === 256 ? color : blend(pixels[at], color, disc[d + 2]);
      }
    }
  }
  context.putImageData(crowdImage, 0, 0);
}

/**
 * @param {number} under
 * @param {number} over
 * @param {number} cover out of 256
 */
function blend(under, over, cover) {
  const redAndBlue = (Math.imul(under & 0xff00ff, 256 - cover) + Math.imul(over & 0xff00ff, cover)) >>> 8;
  const green = (Math.imul(under & 0xff00, 256 - cover) + Math.imul(over & 0xff00, cover)) >>> 8;
  return 0xff000000 | (redAndBlue & 0xff00ff) | (green & 0xff00);
}
