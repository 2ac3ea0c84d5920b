export default {
  printWidth: 110,
  singleQuote: true,
  embeddedLanguageFormatting: 'auto',
  plugins: ['prettier-plugin-astro'],
  overrides: [{ files: '*.md', options: { embeddedLanguageFormatting: 'off' } }],
};
