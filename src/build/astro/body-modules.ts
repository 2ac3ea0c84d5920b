import type { AstroConfig } from 'astro';
import type { ElementContent, Root } from 'hast';
import { defineHastPlugin, type HastPluginDefinition } from 'satteri';
import type { Plugin } from 'vite';
import { memoize } from '../../base/lazy.ts';
import { component, toMdxTree } from '../../edition/markup/index.ts';
import type { Body } from '../../edition/model.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { withWords } from '../../language/browser.ts';
import { splitBundlerWords } from './bundler-words.ts';
import { sourcePath } from './source-path.ts';

const indexName = 'virtual:questcrier/bodies';
const indexId = `\0${indexName}`;

/** Compiling a module takes far longer than the text in it accounts for, so a build puts many bodies in each. */
const bodiesPerModule = 50;

/** No file has such a path. A build's modules are numbered, and the preview's are named by their body's key in hex. */
export const bodyModulePattern = /\/site\/prose\/body-(\w+)\.mdx$/;

/**
 * Has @astrojs/mdx compile the edition's bodies. Each is an empty MDX module, into which `treePlugin` puts the
 * tree that the edition already has. So the GM's text is parsed once, and never read as code.
 */
export function bodyModules(
  data: SiteData,
  config: AstroConfig,
  isLive: boolean,
): { vitePlugin: Plugin; treePlugin: HastPluginDefinition } {
  const pathStart = sourcePath(config, 'site/prose/body-');
  const byKey = memoize((bodies: Body[]) => new Map(bodies.map((body) => [body.key, body])));

  function bodiesIn(module: string): Body[] {
    if (!isLive)
      return data.compiled!.bodies.slice(
        Number(module) * bodiesPerModule,
        (Number(module) + 1) * bodiesPerModule,
      );
    const body = byKey(data.edition.bodies).get(Buffer.from(module, 'hex').toString());
    return body ? [body] : [];
  }

  const index = (): string => (isLive ? liveIndex(pathStart) : builtIndex(pathStart, data.compiled!.bodies));
  const filter = { id: [new RegExp(`^\0?${indexName}$`), bodyModulePattern] };
  return {
    vitePlugin: {
      name: indexName,
      enforce: 'pre',
      applyToEnvironment: (environment) => environment.name !== 'client',
      resolveId: {
        filter,
        handler: (id) => (id.endsWith(indexName) ? indexId : pathStart + id.slice(id.lastIndexOf('-') + 1)),
      },
      load: { filter, handler: (id) => (id === indexId ? index() : '') },
    },
    treePlugin: defineHastPlugin({
      name: indexName,
      before(root, context) {
        const module = bodyModulePattern.exec(context.fileURL?.pathname ?? '')?.[1];
        if (module)
          context.replaceNode(
            root,
            withWords(data.edition.t, () => moduleTree(bodiesIn(module))),
          );
      },
    }),
  };
}

/** A module renders only the body that its prop `index` names. The rest get a slot name that no component renders. */
function moduleTree(bodies: Body[]): Root {
  const children = bodies.map(({ tree }, index) => {
    const body = component('Fragment', {}, toMdxTree(tree).children as ElementContent[]);
    splitBundlerWords(body);
    const value = `...(props.index === ${index} ? {} : { slot: 'unused' })`;
    body.attributes.push({ type: 'mdxJsxExpressionAttribute', value });
    return body;
  });
  return { type: 'root', children };
}

/** The live preview compiles a body when a page first shows it. */
function liveIndex(pathStart: string): string {
  return `export async function loadBody(key) {
  const path = ${JSON.stringify(pathStart)} + Buffer.from(key).toString('hex') + '.mdx';
  return { Content: (await import(/* @vite-ignore */ path)).Content, index: 0 };
}`;
}

function builtIndex(pathStart: string, bodies: Body[]): string {
  const imports = Array.from(
    { length: Math.ceil(bodies.length / bodiesPerModule) },
    (_, module) => `() => import(${JSON.stringify(`${pathStart}${module}.mdx`)})`,
  );
  return `import { data } from 'virtual:questcrier/data';
const modules = [${imports.join()}];
export async function loadBody(key) {
  const place = data.compiled.placeOf(data.edition, key);
  const { Content } = await modules[Math.floor(place / ${bodiesPerModule})]();
  return { Content, index: place % ${bodiesPerModule} };
}`;
}
