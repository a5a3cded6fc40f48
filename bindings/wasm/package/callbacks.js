// Lets the module call JavaScript functions. Each type of callback has one entry in the module's table, which finds the
// function by its user pointer.
import { bytes, native } from "./memory.js";
import { fromScalar, readElement, readList } from "./reading.js";
import { schema } from "./schema.js";
import { scalar, sizeOf, writeElement, writeList } from "./writing.js";

/** @typedef {import("./schema.js").Routine} Routine */
/** @typedef {import("./writing.js").Frame & {fail(error: unknown): void, end(): void}} Frame */

/** @type {Map<number, WeakRef<{callback: Function}>>} */
const loans = new Map();
const ended = new FinalizationRegistry((/** @type {number} */ user) => loans.delete(user));
let lastUser = 0;
/** @type {Map<string, number>} */
const entries = new Map();

/** A table takes only a module's functions, so this makes a module that imports one and exports it again. */
function asModuleFunction(/** @type {Routine} */ routine, /** @type {Function} */ entry) {
  /** @type {Record<string, number>} Any other is i32. */
  const codes = { int64_t: 0x7e, uint64_t: 0x7e, float: 0x7d, double: 0x7c };
  const code = (/** @type {string} */ number) => codes[number] ?? 0x7f;
  const counted = (/** @type {number[]} */ items) => [items.length, ...items];
  const name = counted([0x66]);
  const results = routine.result ? [routine.result] : [];
  const signature = [0x60, ...counted(routine.parameters.map(code)), ...counted(results.map(code))];
  const sections = [[1, ...signature], [2, ...name, ...name, 0, 0], [7, ...name, 0, 0]]; // Types, imports and exports.
  const start = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const binary = [...start, ...sections.flatMap(([id, ...item]) => [id, ...counted([1, ...item])])];
  return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(binary)), { f: { f: entry } }).exports.f;
}

/** @param {Frame} frame @param {Routine} routine @param {number[]} raw */
function answer(frame, routine, raw) {
  const callback = loans.get(raw[0])?.deref()?.callback;
  if (!callback) throw new Error("Skulk called a function that no handle keeps");
  const result = callback(...routine.inputs.map((slot) => {
    if (slot.at.count !== undefined) return readList(slot, raw[slot.at.value], raw[slot.at.count], false);
    if (slot.shape === "pointer") return readElement(slot, raw[slot.at.value]);
    return fromScalar(slot, slot.number === "uint32_t" ? raw[slot.at.value] >>> 0 : raw[slot.at.value]);
  }));
  const [output] = routine.outputs;
  if (!output) return 0;
  if (output.shape === "plain") return scalar(frame, output, result);
  const place = raw[output.at.value];
  if (output.at.capacity === undefined) {
    bytes.fill(0, place, place + sizeOf(output));
    return writeElement(frame, output, result, place);
  }
  const [address, count] = writeList(frame, output, result);
  bytes.copyWithin(place, address, address + Math.min(count, raw[output.at.capacity]) * sizeOf(output));
  return count;
}

/** The index in the module's table for a type of callback. @param {string} type @param {() => Frame} begin */
export function entryFor(type, begin) {
  let index = entries.get(type);
  if (index !== undefined) return index;
  const routine = schema.callbacks[type];
  const entry = (/** @type {number[]} */ ...raw) => {
    const frame = begin();
    try {
      return answer(frame, routine, raw);
    } catch (error) {
      frame.fail(error);
      return 0;
    } finally {
      frame.end();
    }
  };
  /** @type {WebAssembly.Table} */
  const table = native().__indirect_function_table;
  index = table.grow(1);
  table.set(index, asModuleFunction(routine, entry));
  entries.set(type, index);
  return index;
}

/** The module can call it by `user` for as long as something keeps the result. @param {Function} callback */
export function loanOf(callback) {
  const loan = { callback, user: ++lastUser };
  loans.set(loan.user, new WeakRef(loan));
  ended.register(loan, loan.user);
  return loan;
}
