// TypeScript knows the browser's names, and checks them.
module.exports = [require("@eslint/js").configs.recommended, { rules: { "no-undef": "off" } }];
