import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noCircles } from './ci/web/no-circles.mjs';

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
      globals: {
        ...globals.node,
        ...globals.browser,
        Gardenling: 'readonly',
        pet: 'readonly',
        chrome: 'readonly',
      },
    },
  },
  {
    files: ['{web,shell}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { gardenling: { rules: { 'no-circles': noCircles } } },
    rules: {
      'gardenling/no-circles': 'error',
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
