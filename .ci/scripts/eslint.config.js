import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", parserOptions: { ecmaFeatures: { impliedStrict: true } } },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "prefer-const": "error",
      // The files share one scope, which ESLint cannot see. tsc finds a name that none of them defines.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
];
