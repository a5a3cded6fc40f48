// From plain objects to the module's memory. Whatever has the wrong type is a TypeError that names it.
import { rawHandle } from "./handles.js";
import { bytes, check, native, numbers, view } from "./memory.js";
import { schema } from "./schema.js";

/** @typedef {import("./schema.js").Slot} Slot */
/**
 * What writing needs of the call that it is for.
 * @typedef {object} Frame
 * @property {(size: number) => number} allocate
 * @property {object[]} held
 * @property {(type: string, callback: Function) => [number, number]} lend
 */

const encoder = new TextEncoder();
/** @type {Record<string, [number | bigint, number | bigint]>} */
const ranges = {
  uint8_t: [0, 255],
  int32_t: [-(2 ** 31), 2 ** 31 - 1],
  uint32_t: [0, 2 ** 32 - 1],
  int64_t: [-(2n ** 63n), 2n ** 63n - 1n],
  uint64_t: [0n, 2n ** 64n - 1n],
};

/** @param {Slot} slot @param {string} wanted @param {unknown} value @returns {never} */
function refuse(slot, wanted, value) {
  const given = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) :
    value === Object(value) ? `a value of the class ${Object(value).constructor?.name}` : String(value);
  throw new TypeError(`${slot.label} must be ${wanted}, not ${given}`);
}

/** @param {Slot} slot */
export function sizeOf(slot) {
  return slot.kind === "struct" ? schema.structs[slot.type].size : numbers[slot.number].size;
}

/** @param {Slot} slot @param {any} value */
function checkedNumber(slot, value) {
  const range = ranges[slot.number];
  if (!range) return typeof value === "number" ? value : refuse(slot, "a number", value);
  const wide = typeof range[0] === "bigint";
  if (!(Number.isSafeInteger(value) || (wide && typeof value === "bigint")) || value < range[0] || value > range[1])
    refuse(slot, `a whole number from ${range[0]} to ${range[1]}`, value);
  return wide ? BigInt(value) : value;
}

/** @param {Frame} frame @param {ArrayBufferView} array @param {number} zeros To put after it. */
function copied(frame, array, zeros = 0) {
  const address = frame.allocate(array.byteLength + zeros);
  bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
  return address;
}

/** The number that stands for anything but a struct. @param {Frame} frame @param {Slot} slot @param {any} value */
export function scalar(frame, slot, value) {
  switch (slot.kind) {
    case "bool":
      return typeof value === "boolean" ? Number(value) : refuse(slot, "true or false", value);
    case "enum":
      if (typeof value === "string" && Object.hasOwn(schema.enums[slot.type], value))
        return schema.enums[slot.type][value];
      return refuse(slot, `one of ${Object.keys(schema.enums[slot.type]).join(", ")}`, value);
    case "text":
      if (typeof value !== "string" || value.includes("\0")) refuse(slot, "a string with no zero in it", value);
      return copied(frame, encoder.encode(value), 1);
    case "handle":
      frame.held.push(value);
      return rawHandle(value, slot.type) ?? refuse(slot, `a ${slot.type}`, value);
    default:
      return checkedNumber(slot, value);
  }
}

/** Writes one struct or scalar. @param {Frame} frame @param {Slot} slot @param {any} value @param {number} address */
export function writeElement(frame, slot, value, address) {
  if (slot.kind !== "struct") return numbers[slot.number].set(address, scalar(frame, slot, value));
  const struct = schema.structs[slot.type];
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(slot, `a ${slot.type} object`, value);
  if (struct.init) {
    // A value may be an engine's own vector, with more to it. In a def, another key is a slip.
    const unknown = Object.keys(value).find((key) => !struct.fields.some((field) => field.name === key));
    if (unknown !== undefined) {
      const known = struct.fields.map((field) => field.name).join(", ");
      throw new TypeError(`${slot.type} has no "${unknown}"; it has ${known}`);
    }
    check(native()[struct.init](address, struct.size));
  }
  for (const field of struct.fields) {
    const given = value[field.name];
    if ((given === undefined || given === null) && !struct.required.includes(field.name)) continue;
    if (field.at.has !== undefined) view.setInt32(address + field.at.has, 1, true);
    if (field.shape === "plain" && field.kind !== "callback")
      writeElement(frame, field, given, address + field.at.value);
    else writeIndirect(frame, field, given, (offset, number) => view.setUint32(address + offset, number, true));
  }
}

/** Its address and its count. @param {Frame} frame @param {Slot} slot @param {any} value @returns {[number, number]} */
export function writeList(frame, slot, value) {
  const size = sizeOf(slot);
  const list = slot.number === "uint8_t" && typeof value === "string" ? encoder.encode(value) : value;
  if (slot.array && list?.[Symbol.toStringTag] === slot.array) {
    if (list.byteLength % size) refuse(slot, `of a length that is a multiple of ${slot.doubles}`, list.length);
    return [copied(frame, list), list.byteLength / size];
  }
  if (!Array.isArray(list)) refuse(slot, slot.array ? `an array or a ${slot.array}` : "an array", list);
  const count = list.length;
  const address = frame.allocate(count * size);
  for (let index = 0; index < count; ++index) writeElement(frame, slot, list[index], address + index * size);
  return [address, count];
}

/**
 * Writes a list, a callback, or a struct that goes by pointer. `put` is given each C member's place and number.
 * @param {Frame} frame @param {Slot} slot @param {any} value @param {(place: number, number: number) => void} put
 */
export function writeIndirect(frame, slot, value, put) {
  const { at } = slot;
  if (at.user !== undefined) {
    if (typeof value !== "function") refuse(slot, "a function", value);
    const [entry, user] = frame.lend(slot.type, value);
    put(at.value, entry);
    put(at.user, user);
  } else if (at.count !== undefined) {
    const [address, count] = writeList(frame, slot, value);
    put(at.value, address);
    put(at.count, count);
    if (at.size !== undefined) put(at.size, sizeOf(slot));
  } else {
    const address = frame.allocate(sizeOf(slot));
    writeElement(frame, slot, value, address);
    put(at.value, address);
  }
}
