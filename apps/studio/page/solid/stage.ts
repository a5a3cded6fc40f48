// Draws one 3D viewport with three.js. Nothing outside the files that it imports loads that library.
import { Matrix4, PerspectiveCamera, Scene, Vector3, WebGLRenderer, type Mesh, type Object3D, type Material } from "three";
import type { Figure, Overlay } from "../view/overlay";
import { add, axesOf, length, scaled, subtract } from "../view/space";
import { FigureMeshes } from "./figure_meshes";
import { fieldOfView, type Lens } from "./lens";
import { LevelMeshes } from "./level_meshes";
import { sharedUniforms } from "./materials";
import type { Scenery } from "./scenery";
import { SketchMeshes } from "./sketch_meshes";
import type { Cutaway } from "./triangles";

export interface Shot {
  scenery: Scenery;
  lens: Lens;
  cutaway: Cutaway;
  overlays: readonly Overlay[];
  figures: readonly Figure[];
  pane: number;
  /** Device pixels for each CSS pixel. */
  ratio: number;
}

function discard(group: Object3D | undefined) {
  group?.removeFromParent().children.forEach((child) => {
    (child as Mesh).geometry.dispose();
    ((child as Mesh).material as Material).dispose();
  });
}

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(fieldOfView);
  private readonly shared = sharedUniforms();
  private readonly figures = new FigureMeshes(this.shared);
  private readonly sketches = new Map<string, SketchMeshes>();
  private level?: LevelMeshes;
  private frames = 0;
  private sizing = "";

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) throw new Error("This browser lacks WebGL 2, or has it turned off.");
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.scene.add(this.figures);
  }

  draw(shot: Shot) {
    const { scenery, lens, cutaway } = shot;
    if (this.level?.scenery !== scenery) {
      discard(this.level);
      this.scene.add((this.level = new LevelMeshes(scenery, this.shared)));
    }
    this.level.cut(cutaway);
    this.showSketches(shot);
    this.figures.show(shot.figures, lens);
    this.aim(shot);
    this.renderer.render(this.scene, this.camera);
    // By these, tests tell when it draws and what it holds.
    Object.assign(this.canvas.dataset, { frames: ++this.frames, geometries: this.renderer.info.memory.geometries });
  }

  free() {
    [this.level, ...this.sketches.values()].forEach(discard);
    this.figures.free();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private showSketches({ overlays, pane }: Shot) {
    for (const [id, meshes] of this.sketches) if (!overlays.some((overlay) => overlay.id === id) && this.sketches.delete(id)) discard(meshes);
    for (const overlay of overlays) {
      const sketch = overlay.sketch?.(pane);
      if (sketch && !this.sketches.has(overlay.id)) {
        const meshes = new SketchMeshes(this.shared, overlay.order ?? 60, overlay.lineWidth);
        this.sketches.set(overlay.id, meshes);
        this.scene.add(meshes);
      }
      this.sketches.get(overlay.id)?.show(sketch);
    }
  }

  private aim({ scenery, lens, cutaway, ratio }: Shot) {
    const { camera, shared } = this;
    const sizing = [lens.width, lens.height, ratio].join();
    if (sizing !== this.sizing) this.renderer.setDrawingBufferSize(lens.width, lens.height, ratio);
    this.sizing = sizing;
    const { low, high } = scenery.triangles.box;
    const far = length(subtract(lens.eye, low)) + length(subtract(high, low)) + lens.orbit.distance;
    Object.assign(camera, { aspect: lens.width / lens.height, near: lens.near, far }).updateProjectionMatrix();
    camera.position.set(...lens.eye);
    camera.setRotationFromMatrix(new Matrix4().makeBasis(new Vector3(...lens.right), new Vector3(...lens.top), new Vector3(...lens.back)));

    const { sky } = axesOf(scenery.up);
    const { storeys } = scenery.surfaces;
    const ground = storeys[0] ?? scenery.lowest;
    shared.sky.value.set(...sky);
    // From over the camera's left shoulder, so that the walls in view differ however it is turned.
    shared.sun.value.set(...add(add(scaled(sky, 1.2), lens.right, -0.8), lens.ahead, -0.4)).normalize();
    shared.floors.value.set(ground, Math.max(storeys.at(-1) ?? ground, ground + 4));
    shared.cut.value = Math.min(cutaway.height, 1e30);
    shared.showsBacks.value = cutaway.backs;
    shared.screen.value.set(lens.width, lens.height);
  }
}
