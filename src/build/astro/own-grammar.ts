import type { Plugin } from 'vite';
import type { SiteData } from '../../edition/site-data.ts';
import { grammarName } from '../../search/language/grammars.ts';

/** Gives a built site's search the stemmer and word lists of its own language, and no other's. */
export function ownGrammar(data: SiteData): Plugin {
  return {
    name: 'questcrier:own-grammar',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    load: {
      filter: { id: /search[\\/]language[\\/]grammars\.ts$/ },
      handler: () => `import { grammar } from './${grammarName(data.edition.config.lang)}.ts';
export const grammarOf = () => grammar;`,
    },
  };
}
