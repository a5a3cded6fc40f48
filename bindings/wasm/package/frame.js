// What one call into the module, or back out of it, needs while it runs.
import { entryFor, loanOf } from "./callbacks.js";
import { allocate, bytes, native } from "./memory.js";

// Frames take their memory in turn from one block, and what does not fit from the heap.
const blockSize = 256 * 1024;
let block = 0;
let used = 0;
/** @type {Frame | undefined} */
let current;

export class Frame {
  /** @type {object[]} The handles and callbacks of the call. */
  held = [];
  /** @type {{error: unknown} | undefined} What a callback threw. */
  failure;
  /** @type {number[]} */
  #overflow = [];
  #start = used;
  #outer = current;

  constructor() {
    block ||= allocate(blockSize);
    current = this;
  }

  /** Zeros, until the frame ends. @param {number} size */
  allocate(size) {
    const rounded = Math.ceil(size / 8) * 8;
    let address = block + used;
    if (used + rounded <= blockSize) used += rounded;
    else this.#overflow.push((address = allocate(rounded)));
    bytes.fill(0, address, address + size);
    return address;
  }

  /**
   * The function pointer and the user pointer.
   * @param {string} type @param {Function} callback @returns {[number, number]}
   */
  lend(type, callback) {
    const loan = loanOf(callback);
    this.held.push(loan);
    return [entryFor(type, () => new Frame()), loan.user];
  }

  /**
   * An exception must not pass through the module, so a callback leaves it with the call that it is in.
   * @param {unknown} error
   */
  fail(error) {
    if (this.#outer) this.#outer.failure ??= { error };
  }

  end() {
    for (const address of this.#overflow) native().free(address);
    used = this.#start;
    current = this.#outer;
  }
}
