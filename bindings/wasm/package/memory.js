// The module, its memory, and its statuses.
import { schema } from "./schema.js";

export class SkulkError extends Error {
  /** @param {string} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.name = "SkulkError";
    this.status = status;
  }
}

/** @type {Record<string, any> | undefined} */
let exported;
/** @type {Promise<void> | undefined} */
let loading;
/** Both are replaced when memory grows, which any call into the module can make it do. */
export let bytes = new Uint8Array(0);
export let view = new DataView(bytes.buffer);

export function native() {
  if (!exported) throw new Error("Skulk is not loaded: await load() first");
  return exported;
}

function renewViews() {
  bytes = new Uint8Array(native().memory.buffer);
  view = new DataView(bytes.buffer);
}

/** @param {string | object} source @returns {Promise<WebAssembly.Module>} */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL))
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  if (String(source).startsWith("file:") && "process" in globalThis) {
    const files = "node:fs/promises"; // Not a literal, so that bundlers leave it alone.
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
    return WebAssembly.compile(await readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source}: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The module has no files and no environment. */
function systemCalls(/** @type {WebAssembly.Module} */ module) {
  const notSupported = 52; // WASI's ENOSYS.
  /** @type {Record<string, Function>} */
  const calls = {
    emscripten_notify_memory_growth: renewViews,
    environ_get: () => 0,
    environ_sizes_get: (/** @type {number} */ count, /** @type {number} */ size) => {
      for (const address of [count, size]) view.setUint32(address, 0, true);
      return 0;
    },
    proc_exit: () => {
      throw new SkulkError("internal_error", "the module has aborted");
    },
  };
  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] = calls[name] ?? (() => (group === "env" ? -notSupported : notSupported));
  }
  return imports;
}

/** @param {string | object} source */
export function load(source = new URL("./skulk.wasm", import.meta.url)) {
  loading ??= compile(source)
    .then((module) => WebAssembly.instantiate(module, systemCalls(module)))
    .then((instance) => {
      if (!instance.exports.skulk_last_message) throw new Error("that module is not Skulk's");
      exported = instance.exports;
      renewViews();
      exported._initialize();
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {number} address */
export function readText(address) {
  return address && bytes[address] ? decoder.decode(bytes.subarray(address, bytes.indexOf(0, address))) : "";
}

/** @param {number} status */
export function check(status) {
  if (status !== 0) throw new SkulkError(schema.words.Status[status], readText(native().skulk_last_message()));
}

/** @param {number} size */
export function allocate(size) {
  const address = size < 2 ** 31 ? native().malloc(size) : 0;
  if (!address) throw new SkulkError("out_of_memory", `there is no room for ${size} bytes`);
  return address;
}

/** @type {Record<string, {size: number, get(at: number): any, set(at: number, value: any): void}>} */
export const numbers = {
  uint8_t: { size: 1, get: (at) => bytes[at], set: (at, value) => view.setUint8(at, value) },
  int32_t: { size: 4, get: (at) => view.getInt32(at, true), set: (at, value) => view.setInt32(at, value, true) },
  uint32_t: { size: 4, get: (at) => view.getUint32(at, true), set: (at, value) => view.setUint32(at, value, true) },
  int64_t: { size: 8, get: (at) => view.getBigInt64(at, true), set: (at, value) => view.setBigInt64(at, value, true) },
  uint64_t: { size: 8, get: (at) => view.getBigUint64(at, true), set: (at, value) => view.setBigUint64(at, value, true) },
  float: { size: 4, get: (at) => view.getFloat32(at, true), set: (at, value) => view.setFloat32(at, value, true) },
  double: { size: 8, get: (at) => view.getFloat64(at, true), set: (at, value) => view.setFloat64(at, value, true) },
};
