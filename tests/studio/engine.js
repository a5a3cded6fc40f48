// The studio's WebAssembly, with no browser.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { root } = require("./driver");

/** Gives the engine's one kind of call. It has no files and no environment. `call.bytes` are those of its last answer. */
function loadEngine() {
  const module = new WebAssembly.Module(fs.readFileSync(path.join(root, "build", "wasm", "engine.wasm")));
  const imports = {};
  const noEnvironment = (...places) => (places.forEach((place) => new DataView(engine.memory.buffer).setUint32(place, 0)), 0);
  for (const { module: group, name } of WebAssembly.Module.imports(module)) (imports[group] ??= {})[name] = name === "environ_sizes_get" ? noEnvironment : () => 0;
  const engine = new WebAssembly.Instance(module, imports).exports;
  engine._initialize();
  const call = (name, json, bytes = Buffer.alloc(0)) => {
    const parts = [Buffer.from(name), Buffer.from(JSON.stringify(json)), Buffer.from(bytes)];
    const request = Buffer.concat(parts);
    const place = engine.studio_input(request.length);
    request.copy(Buffer.from(engine.memory.buffer), place);
    const reply = engine.studio_call(...parts.map((part) => part.length));
    const [ok, textPlace, textSize, bytesPlace, bytesSize] = new Uint32Array(engine.memory.buffer, reply, 5);
    const text = Buffer.from(engine.memory.buffer, textPlace, textSize).toString();
    assert.ok(ok, text);
    call.bytes = Buffer.from(engine.memory.buffer.slice(bytesPlace, bytesPlace + bytesSize));
    return JSON.parse(text);
  };
  call.memory = () => engine.memory.buffer.byteLength;
  return call;
}

module.exports = { loadEngine };
