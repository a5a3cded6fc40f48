const javascript = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["build/"] },
  javascript.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["bindings/wasm/**/*.js"], languageOptions: { globals: { ...globals["shared-node-browser"] } } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.js", "*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
