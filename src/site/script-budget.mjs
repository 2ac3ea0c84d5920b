const path = (pattern) => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress so badly that they
 * pass the 20 kB allowed. A group takes whatever its modules import, unless an earlier group has it.
 */
export const islandChunks = {
  groups: [
    { name: 'root', test: path('/site/client/root') },
    { name: 'words', test: path('/formula/(slug|dice-limits)|/site/client/announce') },
    { name: 'odds', test: path('/formula/(dice-odds|effort|histogram)|/site/histogram') },
    {
      name: 'islands',
      test: path(
        '/node_modules/preact/|/site/(storage/load|character/roster|components/(Field|NumberBox))|/formula/read-input',
      ),
    },
  ],
};
