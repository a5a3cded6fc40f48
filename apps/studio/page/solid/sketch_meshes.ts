// A sketch, for three.js.
import { BufferAttribute, BufferGeometry, Group, Mesh } from "three";
import { wordsPerLine, wordsPerPolygon, type Sketch } from "../engine/sketch";
import { lineMaterial, polygonMaterial, type Shared } from "./materials";

/** Lines as wide as this are meant to be followed, so they show faintly through walls. */
const boldWidth = 2.5;

const colourAttribute = (words: Uint32Array) => new BufferAttribute(new Uint8Array(words.buffer), 4, true);

/** Four corners for each line, which the shader moves apart. `lineAt` gives the six numbers of its ends, and its colour. */
export function lineGeometry(count: number, lineAt: (line: number) => [ArrayLike<number>, number]): BufferGeometry {
  const [here, there] = [new Float32Array(12 * count), new Float32Array(12 * count)];
  const edges = new Float32Array(4 * count);
  const colours = new Uint32Array(4 * count);
  const indices = new Uint32Array(6 * count);
  const strip = [0, 1, 2, 0, 2, 3];
  for (let line = 0; line < count; line++) {
    const [ends, colour] = lineAt(line);
    for (let corner = 0; corner < 4; corner++) {
      const vertex = 4 * line + corner;
      const own = corner < 2 ? 0 : 3;
      for (let axis = 0; axis < 3; axis++) {
        here[3 * vertex + axis] = ends[own + axis];
        there[3 * vertex + axis] = ends[3 - own + axis];
      }
      edges[vertex] = corner % 2 ? 1 : -1;
      colours[vertex] = colour;
    }
    for (let index = 0; index < 6; index++) indices[6 * line + index] = 4 * line + strip[index];
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(here, 3))
    .setAttribute("otherEnd", new BufferAttribute(there, 3))
    .setAttribute("edge", new BufferAttribute(edges, 1))
    .setAttribute("colour", colourAttribute(colours))
    .setIndex(new BufferAttribute(indices, 1));
}

function polygonGeometry({ polygons, polygonCount, corners }: Sketch): BufferGeometry {
  const colours = new Uint32Array(corners.length / 3);
  const indices: number[] = [];
  const starts = Array.from({ length: polygonCount }, (_, polygon) => wordsPerPolygon * polygon);
  for (const at of starts.sort((a, b) => polygons[a + 3] - polygons[b + 3])) {
    const [first, end] = [polygons[at], polygons[at] + polygons[at + 1]];
    colours.fill(polygons[at + 2], first, end);
    for (let corner = first + 2; corner < end; corner++) indices.push(first, corner - 1, corner);
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(corners, 3))
    .setAttribute("colour", colourAttribute(colours))
    .setIndex(new BufferAttribute(new Uint32Array(indices), 1));
}

/** Those of one overlay. Its materials last, as a run has a new sketch for every frame. */
export class SketchMeshes extends Group {
  private sketch?: Sketch;
  private readonly polygons: Mesh;
  private readonly lines: Mesh[];

  constructor(shared: Shared, order: number, lineWidth = 1.25) {
    super();
    this.renderOrder = order;
    this.polygons = new Mesh(new BufferGeometry(), polygonMaterial(shared));
    const passes = lineWidth >= boldWidth ? [true, false] : [false];
    this.lines = passes.map((behind) => new Mesh(this.polygons.geometry, lineMaterial(shared, lineWidth, behind)));
    this.add(this.polygons, ...this.lines);
    this.children.forEach((child, index) => Object.assign(child, { renderOrder: index, frustumCulled: false }));
  }

  show(sketch: Sketch | undefined) {
    this.visible = sketch !== undefined;
    if (!sketch || sketch === this.sketch) return;
    this.sketch = sketch;
    for (const mesh of [this.polygons, this.lines[0]]) mesh.geometry.dispose();
    this.polygons.geometry = polygonGeometry(sketch);
    const geometry = lineGeometry(sketch.lineCount, (line) => {
      const at = wordsPerLine * line;
      return [sketch.lines.subarray(at, at + 6), sketch.lineWords[at + 6]];
    });
    for (const mesh of this.lines) mesh.geometry = geometry;
  }
}
