// The objects that stand for the C API's handles.
import { check, native } from "./memory.js";
import { schema } from "./schema.js";

/**
 * `kept` has the callbacks and lent handles that the native object may still use. They outlast `dispose`, since other
 * objects may have been made from this one.
 * @type {WeakMap<object, {type: string, raw: number, kept: Set<object>}>}
 */
const states = new WeakMap();
/** @type {FinalizationRegistry<{type: string, raw: number}>} */
const living = new FinalizationRegistry(({ type, raw }) => destroy(type, raw));
/** @type {WeakSet<object>} */
const disposed = new WeakSet();

/** @param {string} type @param {number} raw @returns {number} */
function destroy(type, raw) {
  return native()[schema.handles[type].destroy](raw);
}

export class Handle {
  dispose() {
    const state = states.get(this);
    if (!state || disposed.has(this)) return;
    check(destroy(state.type, state.raw));
    disposed.add(this);
    living.unregister(this);
  }

  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    this.dispose();
  }
}

/** Makes `handle` the owner of a new C handle. @param {object} handle @param {string} type @param {number} raw */
export function adopt(handle, type, raw) {
  states.set(handle, { type, raw, kept: new Set() });
  living.register(handle, { type, raw }, handle);
}

/** Undefined if it is no handle of that type. @param {any} handle @param {string} type */
export function rawHandle(handle, type) {
  const state = states.get(handle);
  return state?.type === type ? state.raw : undefined;
}

/**
 * Has a handle keep alive whatever of a call its object may go on using.
 * @param {object} keeper @param {object[]} held
 */
export function keep(keeper, held) {
  const kept = states.get(keeper)?.kept;
  for (const each of held) {
    const state = states.get(each);
    if (each === keeper) continue;
    if (!state || schema.handles[state.type].lent) kept?.add(each);
    else for (const needed of state.kept) kept?.add(needed);
  }
}
