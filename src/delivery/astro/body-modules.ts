import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { toMdx } from '../../edition/markup/index.ts';
import type { Edition } from '../../edition/model.ts';

const index = 'virtual:questcrier/bodies';

/** Gives Astro each body of the edition as MDX, from memory, and `Prose.astro` an index of them. */
export function bodyModules(edition: Edition | undefined, siteFolder: URL): Plugin {
  const bodies = edition?.bodies ?? [];
  const prefix = `${fileURLToPath(siteFolder).replaceAll('\\', '/')}questcrier-body-`;
  const live: unknown[] = [];
  Reflect.set(globalThis, Symbol.for('questcrier.live'), live);
  const filter = { id: /^\0?virtual:questcrier\/bodies$|\/questcrier-body-\d+\.mdx$/ };
  return {
    name: 'questcrier:body-modules',
    enforce: 'pre',
    resolveId: { filter, handler: (id) => (id === index ? `\0${index}` : id) },
    load: {
      filter,
      handler(id) {
        const body = bodies[parseInt(id.slice(prefix.length))];
        if (!body) {
          const imports = bodies.map(
            (_, n) => `import body${n} from ${JSON.stringify(`${prefix}${n}.mdx`)};`,
          );
          const entries = bodies.map(
            ({ key }, n) => `[${JSON.stringify(key)}, { Content: body${n}, live: live[${n}] }]`,
          );
          return `${imports.join('\n')}\nconst live = globalThis[Symbol.for('questcrier.live')];\nexport default new Map([${entries.join()}]);`;
        }
        const markup = toMdx(body.tree);
        live[parseInt(id.slice(prefix.length))] = markup.live;
        return markup.mdx;
      },
    },
  };
}
