import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SOURCES = ['.ts', '.tsx'];

export default defineConfig(
  globalIgnores(['build', 'dist', 'test-results', 'web/generated', 'web/release']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      'prefer-const': 'error',
    },
  },
  {
    // Tests run in Node, and hand functions to the browser.
    files: ['**/*.{js,mjs}'],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser, Gardenling: 'readonly', pet: 'readonly' },
    },
  },
  {
    files: ['{web,shell}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': SOURCES,
      'import-x/resolver-next': [createNodeResolver({ extensions: SOURCES })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      // The rule above passes over `import type`, so an import that is only of types must say so.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text must stay text, and hosts may require Trusted Types.",
        })),
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['{web,shell}/**'],
    extends: [typescript.configs.recommended],
  },
);
