import type { Root } from 'mdast';
import { toRuns, type LiveNode } from './html.ts';

/**
 * MDX in which the GM's words stand only inside string literals, so that none can become code. Its module
 * takes the prop `live` and the component `Live`.
 */
export function toMdx(tree: Root): { mdx: string; live: LiveNode[] } {
  const { runs, live } = toRuns(tree);
  const blocks = runs.map((run, index) => {
    const html = `<Fragment set:html={${JSON.stringify(run)}} />\n`;
    return index < live.length ? `${html}\n<Live node={props.live[${index}]} />\n` : html;
  });
  return { mdx: blocks.join('\n'), live };
}
