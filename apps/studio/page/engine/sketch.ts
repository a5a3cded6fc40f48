// A `skulk::Sketch`, read in place from the engine's bytes.

/** In the order of `skulk::SketchLayer`. */
export const sketchLayers = [
  "floor",
  "staleness",
  "pheromones",
  "belief",
  "cones",
  "walls",
  "links",
  "doors",
  "skeleton",
  "hiding_spots",
  "routes",
  "bodies",
  "suspicion",
  "light",
  "risk",
  "sound",
] as const;
export type SketchLayer = (typeof sketchLayers)[number];

export const wordsPerLine = 9;
export const wordsPerPolygon = 5;

/** A colour is a word whose bytes, from the lowest, are red, green, blue and alpha. */
export interface Sketch {
  lineCount: number;
  polygonCount: number;
  /** The first six words of each line: x, y and z of its two ends. */
  lines: Float32Array;
  /** The same memory, for the last three: colour, layer and agent. */
  lineWords: Uint32Array;
  /** For each: its first corner, count of corners, colour, layer and agent. */
  polygons: Uint32Array;
  /** x, y and z of each. */
  corners: Float32Array;
}

export function readSketch({ buffer, byteOffset }: Uint8Array): Sketch {
  const [lineCount, polygonCount, cornerCount] = new Uint32Array(buffer, byteOffset, 3);
  const linesAt = byteOffset + 12;
  const polygonsAt = linesAt + 4 * wordsPerLine * lineCount;
  const cornersAt = polygonsAt + 4 * wordsPerPolygon * polygonCount;
  return {
    lineCount,
    polygonCount,
    lines: new Float32Array(buffer, linesAt, wordsPerLine * lineCount),
    lineWords: new Uint32Array(buffer, linesAt, wordsPerLine * lineCount),
    polygons: new Uint32Array(buffer, polygonsAt, wordsPerPolygon * polygonCount),
    corners: new Float32Array(buffer, cornersAt, 3 * cornerCount),
  };
}

export function cssColour(word: number): string {
  return `rgb(${word & 255} ${(word >>> 8) & 255} ${(word >>> 16) & 255} / ${((word >>> 24) / 255).toFixed(3)})`;
}
