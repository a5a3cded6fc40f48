// The shaders. Colours are sRGB throughout, so that they match those of the flat viewport and the legend.
import { BackSide, DoubleSide, FrontSide, GreaterDepth, LessEqualDepth, ShaderMaterial, Vector2, Vector3, type ShaderMaterialParameters } from "three";

/** What all the materials of one stage have in common. */
export function sharedUniforms() {
  return {
    sky: { value: new Vector3(0, 0, 1) },
    sun: { value: new Vector3(0, 0, 1) },
    /** The height above which nothing is drawn. */
    cut: { value: 0 },
    /** The heights of the lowest and the highest floor. */
    floors: { value: new Vector2(0, 1) },
    showsBacks: { value: true },
    /** CSS pixels. */
    screen: { value: new Vector2(1, 1) },
  };
}
export type Shared = ReturnType<typeof sharedUniforms>;
export type Rgb = readonly [red: number, green: number, blue: number];

const common = `
  uniform vec3 sky, sun;
  uniform float cut;
  uniform vec2 floors, screen;
  uniform bool showsBacks;
  varying vec3 place;`;

/** Brings what lies on a surface a little nearer along the line of sight, which leaves its place in the picture as it is. */
const raised = `
  vec4 raised(vec3 point, float share) {
    return projectionMatrix * vec4((modelViewMatrix * vec4(point, 1.0)).xyz * (1.0 - share), 1.0);
  }`;

function material(shared: Shared, own: Record<string, unknown>, vertex: string, fragment: string, rest: ShaderMaterialParameters) {
  const uniforms = Object.fromEntries(Object.entries(own).map(([name, value]) => [name, { value }]));
  return new ShaderMaterial({
    uniforms: { ...shared, ...uniforms },
    vertexShader: common + raised + vertex,
    fragmentShader: common + fragment,
    forceSinglePass: true,
    ...rest,
  });
}

const blended = { transparent: true, depthWrite: false, side: DoubleSide };

const surfaceVertex = `
  uniform float rise;
  varying vec3 facing;
  void main() {
    place = (modelMatrix * vec4(position, 1.0)).xyz;
    facing = mat3(modelMatrix) * normal;
    gl_Position = raised(position, rise);
  }`;

export interface Look {
  floor: Rgb;
  wall: Rgb;
  opacity?: number;
  striped?: boolean;
}

/** Floors are lighter the higher they are, and ruled in metres. */
export function surfaceMaterial(shared: Shared, look: Look): ShaderMaterial {
  const { floor, wall, opacity = 1, striped = false } = look;
  const fragment = `
    uniform vec3 floorColour, wallColour;
    uniform float opacity;
    uniform bool striped;
    varying vec3 facing;
    void main() {
      vec2 plan = sky.z > 0.5 ? place.xy : place.xz;
      vec2 blur = fwidth(plan) + 1e-6;
      float height = dot(place, sky);
      if (height > cut) discard;
      vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
      float level = smoothstep(0.55, 0.8, dot(normal, sky));
      float high = clamp((height - floors.x) / (floors.y - floors.x), 0.0, 1.3);
      vec3 colour = mix(wallColour * (0.9 + 0.15 * high), floorColour * (1.0 + 0.6 * high), level);
      colour *= 0.72 + 0.34 * dot(normal, sun);
      vec2 ruled = abs(fract(plan + 0.5) - 0.5) / blur;
      colour *= 1.0 + 0.12 * level * (1.0 - min(min(ruled.x, ruled.y), 1.0)) * (1.0 - smoothstep(0.08, 0.25, max(blur.x, blur.y)));
      if (striped && fract((plan.x + plan.y) * 1.2) < 0.35) colour *= 0.6;
      gl_FragColor = vec4(colour, opacity);
    }`;
  const own = { floorColour: new Vector3(...floor), wallColour: new Vector3(...wall), opacity, striped, rise: 0 };
  return material(shared, own, surfaceVertex, fragment, opacity < 1 ? blended : { side: FrontSide });
}

/** The insides of what is cut, in one flat colour, so that it looks solid. A wall's underside wins over the floor that it stands on. */
export function capMaterial(shared: Shared): ShaderMaterial {
  const fragment = `
    void main() {
      if (dot(place, sky) > cut) discard;
      gl_FragColor = vec4(0.09, 0.10, 0.13, 1.0);
    }`;
  return material(shared, { rise: 1e-4 }, surfaceVertex, fragment, { side: BackSide });
}

/** An edge is left out when both of its triangles are. */
export function creaseMaterial(shared: Shared): ShaderMaterial {
  const vertex = `
    attribute vec3 otherNormal;
    varying float front;
    void main() {
      place = position;
      front = max(dot(normal, cameraPosition - position), dot(otherNormal, cameraPosition - position));
      gl_Position = raised(position, 0.001);
    }`;
  const fragment = `
    varying float front;
    void main() {
      if (dot(place, sky) > cut || (front < 0.0 && !showsBacks)) discard;
      gl_FragColor = vec4(0.04, 0.05, 0.07, 0.55);
    }`;
  return material(shared, {}, vertex, fragment, blended);
}

const paintFragment = `
  uniform float strength;
  varying vec4 paint;
  void main() {
    if (dot(place, sky) > cut + 0.01) discard;
    gl_FragColor = vec4(paint.rgb, paint.a * strength);
  }`;

export function polygonMaterial(shared: Shared): ShaderMaterial {
  const vertex = `
    attribute vec4 colour;
    varying vec4 paint;
    void main() {
      place = position;
      paint = colour;
      gl_Position = raised(position, 0.002);
    }`;
  return material(shared, { strength: 1 }, vertex, paintFragment, blended);
}

/** Each line is a strip `width` CSS pixels across. With `behind`, it is only the hidden parts, and faint. */
export function lineMaterial(shared: Shared, width: number, behind = false): ShaderMaterial {
  const vertex = `
    uniform float width;
    attribute vec3 otherEnd;
    attribute float edge;
    attribute vec4 colour;
    varying vec4 paint;
    void main() {
      place = position;
      paint = colour;
      vec4 here = raised(position, 0.004);
      vec4 there = raised(otherEnd, 0.004);
      // The way on the screen, in a form that holds when an end is behind the eye.
      vec2 way = (there.xy * here.w - here.xy * there.w) * screen;
      way /= max(length(way), 1e-9);
      gl_Position = here + vec4(vec2(-way.y, way.x) * edge * width / screen * here.w, 0.0, 0.0);
    }`;
  const depthFunc = behind ? GreaterDepth : LessEqualDepth;
  return material(shared, { width, strength: behind ? 0.35 : 1 }, vertex, paintFragment, { ...blended, depthFunc });
}

/** With `behind`, it is only the hidden parts, and faint. */
export function figureMaterial(shared: Shared, colour: Rgb, opacity: number, behind: boolean): ShaderMaterial {
  const fragment = `
    uniform vec4 paint;
    varying vec3 facing;
    void main() {
      vec3 normal = normalize(facing);
      // A pale rim lifts it off a cone of its own colour.
      float rim = 1.0 - smoothstep(0.35, 0.65, dot(normal, normalize(cameraPosition - place)));
      gl_FragColor = vec4(mix(paint.rgb * (0.85 + 0.28 * dot(normal, sun)), vec3(1.0), 0.65 * rim), paint.a);
    }`;
  const own = { paint: [...colour, behind ? 0.35 * opacity : opacity], rise: 0.002 };
  return material(shared, own, surfaceVertex, fragment, {
    transparent: true,
    depthWrite: !behind,
    depthFunc: behind ? GreaterDepth : LessEqualDepth,
  });
}
