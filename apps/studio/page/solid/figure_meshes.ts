// Agents, for three.js. Each shape is modelled with y up, facing along +x, with a radius of 1.
import {
  BoxGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  Group,
  LinearSRGBColorSpace,
  Mesh,
  OctahedronGeometry,
  RingGeometry,
  Vector3,
  type BufferGeometry,
  type ShaderMaterial,
} from "three";
import type { Figure } from "../view/overlay";
import { axesOf, cross, facing, scaled } from "../view/space";
import { ink } from "../widgets/palette";
import type { Lens } from "./lens";
import { figureMaterial, type Shared } from "./materials";
import { radiusOf, slenderness } from "./stature";

const onFloor = (flat: BufferGeometry) => flat.rotateX(-Math.PI / 2).translate(0, 0.2, 0);

function models() {
  const middle = slenderness / 2;
  return {
    disc: new CapsuleGeometry(1, slenderness - 2, 5, 14).translate(0, middle, 0),
    diamond: new OctahedronGeometry(1).scale(1.35, middle, 1.35).translate(0, middle, 0),
    square: new BoxGeometry(1.6, slenderness - 0.6, 1.6).translate(0, middle - 0.3, 0),
    triangle: new ConeGeometry(0.9, 1.8, 4).rotateZ(Math.PI / 2),
    visor: new BoxGeometry(0.7, 0.5, 1.2).translate(0.75, slenderness - 1.15, 0),
    pointer: onFloor(new CircleGeometry(0.8, 3).translate(1.7, 0, 0)),
    ring: onFloor(new RingGeometry(2.6, 2.9, 32)),
  };
}

export class FigureMeshes extends Group {
  private readonly models = models();
  private readonly materials = new Map<string, ShaderMaterial>();
  private used = 0;

  constructor(private readonly shared: Shared) {
    super();
    this.renderOrder = 40;
  }

  show(figures: readonly Figure[], lens: Lens) {
    this.used = 0;
    for (const figure of figures) {
      const opacity = figure.faint ? 0.4 : 1;
      const part = (model: keyof FigureMeshes["models"], colour: string, behind = false) =>
        this.place(figure, lens, this.models[model], this.material(colour, opacity, behind), behind);
      part(figure.shape, figure.colour, true);
      part(figure.shape, figure.colour);
      if (figure.shape === "disc" || figure.shape === "square") part("visor", ink.ground);
      if (figure.shape !== "triangle") part("pointer", figure.colour);
      if (figure.selected) part("ring", ink.text);
    }
    this.children.forEach((child, index) => (child.visible = index < this.used));
  }

  free() {
    for (const resource of [...Object.values(this.models), ...this.materials.values()]) resource.dispose();
  }

  private material(colour: string, opacity: number, behind: boolean): ShaderMaterial {
    const key = [colour, opacity, behind].join();
    if (!this.materials.has(key)) {
      // To three.js, a colour that is said to be linear needs no conversion.
      const { r, g, b } = new Color().setStyle(colour, LinearSRGBColorSpace);
      this.materials.set(key, figureMaterial(this.shared, [r, g, b], opacity, behind));
    }
    return this.materials.get(key)!;
  }

  private place(figure: Figure, lens: Lens, geometry: BufferGeometry, material: ShaderMaterial, behind: boolean) {
    if (this.used === this.children.length) this.add(new Mesh(geometry, material));
    const mesh = Object.assign(this.children[this.used++], { geometry, material, matrixAutoUpdate: false, renderOrder: behind ? 0 : 1 });
    const [ahead, sky] = [facing(figure.heading, lens.up), axesOf(lens.up).sky];
    const [x, y, z] = [ahead, sky, cross(ahead, sky)].map((axis) => new Vector3(...scaled(axis, radiusOf(figure, lens))));
    mesh.matrix.makeBasis(x, y, z).setPosition(...figure.position);
    mesh.matrixWorldNeedsUpdate = true;
  }
}
