import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder of `src/`, and the folders that it may import besides `base` and `language`. */
const mayImport = {
  base: [],
  language: [],
  formula: [],
  campaign: ['formula'],
  edition: ['campaign', 'formula'],
  search: ['edition', 'formula'],
  formats: ['edition', 'formula'],
  site: ['edition', 'search', 'formats', 'formula'],
  build: ['edition', 'search', 'formats'],
  publishing: ['authoring', 'build', 'edition', 'formats'],
  authoring: ['campaign', 'edition'],
  import: ['authoring', 'campaign', 'edition'],
};
mayImport.desk = Object.keys(mayImport).filter((folder) => !['base', 'language'].includes(folder));

const layers = Object.entries(mayImport).map(([folder, own]) => {
  const allowed = [...(folder === 'base' ? [] : ['base', 'language']), ...own];
  const others = [...Object.keys(mayImport), 'cli'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const regex = `^(\\.\\.\\x2F)+(${others.join('|')})\\x2F`;
  const message = `src/${folder} may import ${allowed.join(', ') || 'no other folder'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': ['error', { selector: `ImportExpression[source.value=/${regex}/]`, message }],
    },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '**/.astro', '**/.questcrier']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  { files: ['**/*.astro'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `import { type A }` still loads its module, which would then count against a page's script.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  layers,
);
