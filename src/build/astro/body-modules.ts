import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { toMdx, type LiveNode } from '../../edition/markup/index.ts';
import type { Body } from '../../edition/model.ts';

const indexId = 'virtual:questcrier/bodies';

/** A module costs Astro far more than the text in it does, so bodies share one. */
const bodiesPerModule = 50;

/** What Vite and Astro look for in a module's code, even within strings, in order to replace it. */
const bundlersWords =
  /__VITE|__ASTRO|@@ASTRO|\$\$server-islands|import\.meta|process\.env|MDXContent|sourceMappingURL/g;

/** The GM's words are in strings of HTML, where a character reference reads the same. */
function disguise(mdx: string): string {
  return mdx.replace(bundlersWords, (word) => `&#${word.charCodeAt(0)};${word.slice(1)}`);
}

/** Gives Astro the bodies as MDX, from memory, and `Prose.astro` an index of them. */
export function bodyModules(bodies: Body[], siteFolder: URL): Plugin {
  const prefix = `${fileURLToPath(siteFolder).replaceAll(sep, '/')}questcrier-bodies-`;
  const modules = Array.from({ length: Math.ceil(bodies.length / bodiesPerModule) }, (_, number) =>
    bodies.slice(number * bodiesPerModule, (number + 1) * bodiesPerModule),
  );
  // Live nodes are parts of the edition, which can't be written into a module.
  const live = new Map<string, LiveNode[]>();
  Reflect.set(globalThis, Symbol.for('questcrier.live'), live);

  function asMdx({ key, tree }: Body): string {
    const markup = toMdx(tree);
    live.set(key, markup.live);
    return `{props.bodyKey === ${JSON.stringify(key)} && <>\n${disguise(markup.mdx)}</>}\n`;
  }

  // Made at once, while Pagefind is at work in its own process.
  const texts = modules.map((shared) => shared.map(asMdx).join('\n'));

  /** The bundler keeps a copy of its own. */
  const handOver = (number: number): string | undefined => texts.splice(number, 1, '')[0];

  function index(): string {
    const imports = modules.map((_, n) => `import Content${n} from ${JSON.stringify(`${prefix}${n}.mdx`)};`);
    const entries = modules.flatMap((shared, n) =>
      shared.map(({ key }) => `[${JSON.stringify(key)}, Content${n}]`),
    );
    return [
      ...imports,
      `export const contents = new Map([${entries.join()}]);`,
      `export const live = globalThis[Symbol.for('questcrier.live')];`,
    ].join('\n');
  }

  const filter = { id: /^\0?virtual:questcrier\/bodies$|\/questcrier-bodies-\d+\.mdx$/ };
  return {
    name: 'questcrier:body-modules',
    enforce: 'pre',
    resolveId: { filter, handler: (id) => (id === indexId ? `\0${indexId}` : id) },
    load: {
      filter,
      handler: (id) => (id.endsWith(indexId) ? index() : handOver(parseInt(id.slice(prefix.length)))),
    },
  };
}
