// The level itself, for three.js: its surfaces, its creases, and the outline of its cut.
import { BufferAttribute, BufferGeometry, DoubleSide, FrontSide, Group, InterleavedBuffer, InterleavedBufferAttribute, LineSegments, Mesh, type Material } from "three";
import type { Finish } from "./engine";
import { capMaterial, creaseMaterial, lineMaterial, surfaceMaterial, type Look, type Shared } from "./materials";
import type { Scenery } from "./scenery";
import { lineGeometry } from "./sketch_meshes";
import type { Cutaway } from "./triangles";

const stone = [0.5, 0.55, 0.63] as const;
const looks: Record<Finish, Look> = {
  solid: { floor: [0.17, 0.2, 0.25], wall: stone },
  hazard: { floor: [0.8, 0.35, 0.02], wall: [0.8, 0.35, 0.02], striped: true },
  special: { floor: [0.14, 0.24, 0.32], wall: stone, striped: true },
  obstacle: { floor: [0.4, 0.4, 0.42], wall: [0.55, 0.55, 0.57] },
  pushable: { floor: [0.55, 0.43, 0.26], wall: [0.62, 0.48, 0.28] },
  clear: { floor: [0.4, 0.5, 0.55], wall: [0.6, 0.8, 0.9], opacity: 0.25 },
};

/** Beyond this, finding the creases would hold the page up for seconds, and they would be too fine to see. */
const mostCreasedTriangles = 300_000;
const sectionColour = 0xfff0eae6;
const creasesOf = new WeakMap<Scenery, Float32Array>();

function creaseGeometry(scenery: Scenery): BufferGeometry {
  const { triangles } = scenery;
  if (!creasesOf.has(scenery)) creasesOf.set(scenery, triangles.count > mostCreasedTriangles ? new Float32Array() : triangles.creases());
  const numbers = new InterleavedBuffer(creasesOf.get(scenery)!, 9);
  const geometry = new BufferGeometry();
  ["position", "normal", "otherNormal"].forEach((name, index) => geometry.setAttribute(name, new InterleavedBufferAttribute(numbers, 3, 3 * index)));
  return geometry;
}

export class LevelMeshes extends Group {
  private readonly surfaces: Mesh<BufferGeometry, Material>[] = [];
  private readonly caps: Mesh[] = [];
  private readonly section: Mesh;
  private sectionHeight = Infinity;

  constructor(
    readonly scenery: Scenery,
    shared: Shared,
  ) {
    super();
    let first = 0;
    for (const { finish, corners } of scenery.surfaces.groups.filter((group) => group.corners > 0)) {
      const geometry = new BufferGeometry();
      geometry.setAttribute("position", new BufferAttribute(scenery.surfaces.corners.subarray(3 * first, 3 * (first += corners)), 3));
      geometry.computeVertexNormals();
      const mesh = new Mesh(geometry, surfaceMaterial(shared, looks[finish]));
      this.add(mesh);
      if (finish === "clear") continue;
      this.surfaces.push(mesh);
      this.caps.push(new Mesh(geometry, capMaterial(shared)));
    }
    this.section = new Mesh(new BufferGeometry(), lineMaterial(shared, 1.25));
    this.add(...this.caps, new LineSegments(creaseGeometry(scenery), creaseMaterial(shared)), this.section);
  }

  cut({ height, backs }: Cutaway) {
    const capped = backs && height < this.scenery.highest;
    for (const cap of this.caps) cap.visible = capped;
    for (const { material } of this.surfaces) {
      const side = backs && !capped ? DoubleSide : FrontSide;
      if (material.side !== side) Object.assign(material, { side, needsUpdate: true });
    }
    this.section.visible = height < this.scenery.highest;
    if (height === this.sectionHeight) return;
    this.sectionHeight = height;
    this.section.geometry.dispose();
    const lines = this.scenery.triangles.section(height);
    this.section.geometry = lineGeometry(lines.length, (line) => [lines[line].flat(), sectionColour]);
  }
}
