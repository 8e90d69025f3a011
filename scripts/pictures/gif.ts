import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { PNG } from 'pngjs';

const TRANSPARENT = 255;
const EXACT_COLOURS = 48;

/** gifenc merges similar colours, which would tint the editor's greys. */
function commonest(pixels: Buffer) {
  const counts = new Map<number, number>();
  for (let offset = 0; offset < pixels.length; offset += 4) {
    const colour = pixels.readUIntBE(offset, 3);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, EXACT_COLOURS);
  return ranked.map(([colour]) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
}

/** Makes an animation of screenshots. A frame holds only the pixels that changed, which keeps the file small. */
export function toGif(frames: { png: Buffer; delay: number }[]) {
  const images = frames.map(({ png }) => PNG.sync.read(png));
  const sample = Buffer.concat(
    images.filter((_, index) => index % 8 === 0 || frames[index].delay > 1000).map(({ data }) => data),
  );
  const palette = [...commonest(sample), ...quantize(new Uint8Array(sample), TRANSPARENT - EXACT_COLOURS)];
  const gif = GIFEncoder();
  // gifenc's own mapping would round the exact colours away again.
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
