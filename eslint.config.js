const javascript = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["build/"] },
  javascript.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/**/*.js", "*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
