// From the module's memory to plain objects and typed arrays, all of which are copies.
import { bytes, numbers, readText, view } from "./memory.js";
import { schema } from "./schema.js";
import { sizeOf } from "./writing.js";

/** @typedef {import("./schema.js").Slot} Slot */

/** @type {Record<string, new (buffer: ArrayBuffer) => ArrayBufferView>} */
const arrays = { Uint8Array, Int32Array, Uint32Array, BigInt64Array, BigUint64Array, Float32Array, Float64Array };

/** @param {Slot} slot @param {any} number */
export function fromScalar(slot, number) {
  if (slot.kind === "bool") return number !== 0;
  if (slot.kind === "enum") return schema.words[slot.type][number];
  return slot.kind === "text" ? readText(number) : number;
}

/** Undefined if it is absent. @param {Slot} field @param {number} struct @returns {any} */
function readField(field, struct) {
  const { at } = field;
  if (field.kind === "handle" || field.kind === "callback") return undefined;
  if (at.has !== undefined && !view.getInt32(struct + at.has, true)) return undefined;
  if (field.shape === "plain") return readElement(field, struct + at.value);
  const address = view.getUint32(struct + at.value, true);
  if (at.count !== undefined) return readList(field, address, view.getUint32(struct + at.count, true), false);
  return address ? readElement(field, address) : undefined;
}

/** @param {string} type @param {number} address */
export function readStruct(type, address) {
  /** @type {Record<string, unknown>} */
  const object = {};
  for (const field of schema.structs[type].fields) {
    const value = readField(field, address);
    if (value !== undefined) object[field.name] = value;
  }
  return object;
}

/** @param {Slot} slot @param {number} address */
export function readElement(slot, address) {
  return slot.kind === "struct" ? readStruct(slot.type, address) : fromScalar(slot, numbers[slot.number].get(address));
}

/**
 * One field of each of some structs.
 * @param {Slot} field @param {number} address @param {number} count @param {number} stride
 */
function readColumn(field, address, count, stride) {
  if (!field.array) return Array.from({ length: count }, (_, index) => readField(field, address + index * stride));
  const words = sizeOf(field) / 4;
  const column = new Uint32Array(count * words);
  for (let index = 0; index < count; ++index)
    for (let word = 0; word < words; ++word)
      column[index * words + word] = view.getUint32(address + index * stride + field.at.value + 4 * word, true);
  return new arrays[field.array](column.buffer);
}

/** @param {Slot} slot @param {number} address @param {number} count @param {boolean} packed */
export function readList(slot, address, count, packed) {
  const size = sizeOf(slot);
  if (slot.array && (packed || slot.kind !== "struct"))
    return new arrays[slot.array](bytes.slice(address, address + count * size).buffer);
  if (!packed || slot.kind !== "struct")
    return Array.from({ length: count }, (_, index) => readElement(slot, address + index * size));
  const { fields } = schema.structs[slot.type];
  return Object.fromEntries(fields.map((field) => [field.name, readColumn(field, address, count, size)]));
}
