/// <reference lib="esnext.disposable" />
import type { Status } from "./index.js";

/**
 * Starts the library, which must be done before anything else. With no `source`, it reads the skulk.wasm that lies
 * beside the package's code. Later calls wait for the first, unless that failed.
 * @param source A URL, the file's bytes, or a compiled `WebAssembly.Module`.
 */
export function load(source?: string | object): Promise<void>;

/** A call that Skulk refused. The message names the field, object or coordinate at fault. */
export class SkulkError extends Error {
  readonly status: Status;
  private constructor();
}

/**
 * Owns one of Skulk's objects. Dispose of each in any order: what was made from it keeps what it needs. One that is
 * forgotten is destroyed when it is collected, but the collector does not know how much memory that would free.
 */
export abstract class Handle {
  /** It may be called twice, but not during a call on this object. */
  dispose(): void;
  [Symbol.dispose](): void;
}
