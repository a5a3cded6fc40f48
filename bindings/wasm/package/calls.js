// Makes any call of the C API from its schema.
import { Frame } from "./frame.js";
import { adopt, keep } from "./handles.js";
import { bytes, check, native, view } from "./memory.js";
import { readElement, readList, readStruct } from "./reading.js";
import { schema } from "./schema.js";
import { scalar, sizeOf, writeIndirect } from "./writing.js";

/** @typedef {import("./schema.js").Routine} Routine */
/** @typedef {import("./schema.js").Slot} Slot */

/** @type {Map<Routine, number>} How long each call's list last was. If it is much longer, the call is made twice. */
const lastCounts = new Map();

/**
 * The C arguments, with room for all outputs but a counted list.
 * @param {Frame} frame @param {Routine} routine @param {unknown[]} given
 */
function argumentsOf(frame, routine, given) {
  /** @type {any[]} */
  const raw = routine.parameters.map(() => 0);
  routine.inputs.forEach((slot, index) => {
    const value = given[index];
    if (value === undefined && slot.kind === "struct" && schema.structs[slot.type].init) {
      if (slot.at.size !== undefined) raw[slot.at.size] = sizeOf(slot);
    } else if (slot.shape === "plain" && slot.kind !== "callback") raw[slot.at.value] = scalar(frame, slot, value);
    else writeIndirect(frame, slot, value, (place, number) => (raw[place] = number));
  });
  for (const slot of routine.outputs) {
    const { at } = slot;
    if (at.has !== undefined) raw[at.has] = frame.allocate(4);
    if (at.size !== undefined) raw[at.size] = sizeOf(slot);
    if (at.count !== undefined) raw[at.count] = frame.allocate(4);
    else if (at.capacity === undefined) makeRoom(frame, slot, raw, 1);
    else makeRoom(frame, slot, raw, raw[routine.inputs.find((each) => each.shape === "list")?.at.count ?? 0]);
  }
  return raw;
}

/** @param {Frame} frame @param {Slot} slot @param {any[]} raw @param {number} count */
function makeRoom(frame, slot, raw, count) {
  raw[slot.at.value] = frame.allocate(count * sizeOf(slot));
  if (slot.at.capacity !== undefined) raw[slot.at.capacity] = count;
}

/** @param {Frame} frame @param {string} name @param {any[]} raw */
function run(frame, name, raw) {
  const routine = schema.functions[name];
  const counted = routine.outputs.find((slot) => slot.at.count !== undefined);
  if (!counted) return check(native()[name](...raw));
  for (let room = Math.ceil(64 + 1.25 * (lastCounts.get(routine) ?? 0)); ; ) {
    makeRoom(frame, counted, raw, room);
    const status = native()[name](...raw);
    const count = view.getUint32(raw[counted.at.count ?? 0], true);
    lastCounts.set(routine, count);
    if (status !== schema.enums.Status.too_small || count <= room) return check(status);
    room = count;
  }
}

/** @param {Frame} frame @param {number} handle */
function takeBytes(frame, handle) {
  try {
    const pair = frame.allocate(8);
    check(native().skulk_bytes_view(handle, pair, pair + 4));
    const address = view.getUint32(pair, true);
    return bytes.slice(address, address + view.getUint32(pair + 4, true));
  } finally {
    native().skulk_bytes_destroy(handle);
  }
}

/** @param {Frame} frame @param {Slot} slot @param {any[]} raw @param {boolean} packed @param {object} [made] */
function resultOf(frame, slot, raw, packed, made) {
  const { at } = slot;
  const address = raw[at.value];
  if (at.has !== undefined && !view.getInt32(raw[at.has], true)) return undefined;
  if (at.count !== undefined) return readList(slot, address, view.getUint32(raw[at.count], true), packed);
  if (at.capacity !== undefined) return readList(slot, address, raw[at.capacity], packed);
  if (slot.kind === "bytes") return takeBytes(frame, view.getUint32(address, true));
  if (slot.kind !== "handle") return readElement(slot, address);
  const handle = made ?? Object.create(schema.classes[slot.type].prototype);
  adopt(handle, slot.type, view.getUint32(address, true));
  keep(handle, frame.held);
  return handle;
}

/**
 * @param {string} name
 * @param {any[]} given The inputs, of which a method's first is its own handle.
 * @param {boolean} packed Whether lists of structs come back in typed arrays.
 * @param {object} [made] What is to own the handle that the call makes.
 */
export function invoke(name, given, packed, made) {
  const routine = schema.functions[name];
  const frame = new Frame();
  try {
    const raw = argumentsOf(frame, routine, given);
    run(frame, name, raw);
    if (routine.keeps) keep(given[0], frame.held);
    const results = routine.outputs.map((slot) => resultOf(frame, slot, raw, packed, made));
    if (frame.failure) throw frame.failure.error;
    if (results.length < 2) return results[0];
    return Object.fromEntries(routine.outputs.map((slot, index) => [slot.name, results[index]]));
  } catch (error) {
    throw frame.failure ? frame.failure.error : error; // A refusal may just follow from the callback's failure.
  } finally {
    frame.end();
  }
}

/** @param {object} handle @param {string} name @param {unknown[]} given */
export function construct(handle, name, given) {
  invoke(name, given, false, handle);
}

/** @param {string} type */
export function defaultsOf(type) {
  const struct = schema.structs[type];
  if (!struct?.init) throw new TypeError(`there is no def called "${type}"`);
  const frame = new Frame();
  try {
    const address = frame.allocate(struct.size);
    check(native()[struct.init](address, struct.size));
    return readStruct(type, address);
  } finally {
    frame.end();
  }
}
