import { minifySync } from 'rolldown/utils';
import type { Plugin } from 'vite';

/** The evaluator's own members. None may be a key of stored or published data, or be written in quotes. */
const names =
  `oddsOfName oddsOfDice oddsOfValue oddsOfPart knownValue mayHold readInput readRoll throwRoll textOf useCell
  rowsInUse usedNames spendOn sourceOf RollField eachThrow endlessRange printPool barsOf outcomes definitions remember
  counters explain`.split(/\s+/);

const include = new RegExp(`^(${names.join('|')})$`);
const anyName = new RegExp(`\\b(${names.join('|')})\\b`);
const cache = Object.fromEntries(names.map((name, index) => [name, `$${index.toString(36)}`]));

/** Shortens those names alike in all of the site's scripts, which the bundler does only for a script of one file. */
export const shortNames: Plugin = {
  name: 'questcrier:short-names',
  applyToEnvironment: ({ name }) => name === 'client',
  renderChunk(code, { fileName, moduleIds }) {
    const isOurs = moduleIds.some(
      (id) => /[\\/]src[\\/](formula|site)[\\/]/.test(id) && !id.includes('node_modules'),
    );
    if (!isOurs || !anyName.test(code)) return null;
    return minifySync(fileName, code, { compress: false, mangle: false, mangleProps: { include, cache } })
      .code;
  },
};
