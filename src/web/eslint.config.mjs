import typescript from "typescript-eslint";

export default [
    { ignores: ["**/*.mjs"] },
    ...typescript.configs.strictTypeChecked,
    {
        files: ["**/*.ts"],
        languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
        rules: {
            "max-lines-per-function": ["error", 70],
            "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
            "@typescript-eslint/no-floating-promises": [
                "error",
                { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
            ],
        },
    },
];
