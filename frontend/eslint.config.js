import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

export default [
  { ignores: [".cache", "src/api/schema.d.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    plugins: { "react-hooks": hooks },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
];
