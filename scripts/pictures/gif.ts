import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { PNG } from 'pngjs';

const TRANSPARENT = 255;

/** Makes an animation of screenshots. A frame holds only the pixels that changed, which keeps the file small. */
export function toGif(frames: { png: Buffer; delay: number }[]) {
  const images = frames.map(({ png }) => PNG.sync.read(png));
  const sample = Buffer.concat(
    images.filter((_, index) => index % 8 === 0 || frames[index].delay > 1000).map(({ data }) => data),
  );
  const palette = quantize(new Uint8Array(sample), TRANSPARENT);
  const gif = GIFEncoder();
  // gifenc's own mapping rounds colours first, which tints the greys.
  const nearest = new Map();
  let previous;
  images.forEach(({ data, width, height }, frame) => {
    const pixels = new Uint8Array(width * height).map((_, pixel) => {
      const colour = data.readUInt32BE(4 * pixel);
      if (!nearest.has(colour))
        nearest.set(colour, nearestColorIndex(palette, data.subarray(4 * pixel, 4 * pixel + 3)));
      return nearest.get(colour);
    });
    const changes = pixels.map((pixel, index) => (pixel === previous?.[index] ? TRANSPARENT : pixel));
    gif.writeFrame(changes, width, height, {
      palette:
        frame === 0 ? Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]) : undefined,
      delay: frames[frame].delay,
      transparent: frame > 0,
      transparentIndex: TRANSPARENT,
      dispose: 1,
    });
    previous = pixels;
  });
  gif.finish();
  return gif.bytes();
}
