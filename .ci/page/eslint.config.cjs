// CommonJS, because only require() finds packages by NODE_PATH, outside the repository.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [js.configs.recommended, { languageOptions: { globals: globals.browser } }];
