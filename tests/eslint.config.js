import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/boot.js", "package/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      "no-restricted-syntax": ["error", {
        selector: "CallExpression[callee.property.name='waitForFunction'][arguments.0.type=/Literal$/]",
        message: "Pass a function. A string is polled with eval, which the page's policy forbids.",
      }],
    },
  },
];
