// How the C API's structs and calls are laid out. The generated index.js fills this in.

/**
 * One field or argument. `at` gives the offset, or the place among the arguments, of each C member that carries it.
 * @typedef {object} Slot
 * @property {string} name
 * @property {string} label What an error calls it.
 * @property {"number" | "bool" | "id" | "enum" | "text" | "bytes" | "handle" | "struct" | "callback"} kind
 * @property {string} type
 * @property {string} number The C type that holds it, unless it is a struct.
 * @property {"plain" | "pointer" | "list"} shape
 * @property {number} doubles How many doubles it is, if it is a value of nothing else.
 * @property {string | null} array The typed array that can hold a list of it.
 * @property {{value: number, has?: number, count?: number, capacity?: number, size?: number, user?: number}} at
 */
/** @typedef {{size: number, init: string | null, required: string[], fields: Slot[]}} Struct */
/** @typedef {{result: string | null, parameters: string[], keeps: boolean, inputs: Slot[], outputs: Slot[]}} Routine */

export const schema = {
  /** @type {Record<string, Record<string, number>>} */ enums: {},
  /** @type {Record<string, {destroy: string, lent: boolean}>} */ handles: {},
  /** @type {Record<string, Struct>} */ structs: {},
  /** @type {Record<string, Routine>} */ callbacks: {},
  /** @type {Record<string, Routine>} */ functions: {},
  /** @type {Record<string, Function>} */ classes: {},
  /** @type {Record<string, string[]>} Each enumeration's words, by number. */ words: {},
};

/** @param {Partial<typeof schema>} layouts @param {Record<string, Function>} classes */
export function define(layouts, classes) {
  Object.assign(schema, layouts, { classes });
  for (const [name, numbers] of Object.entries(schema.enums)) {
    schema.words[name] = [];
    for (const [word, number] of Object.entries(Object.freeze(numbers))) schema.words[name][number] = word;
  }
}
