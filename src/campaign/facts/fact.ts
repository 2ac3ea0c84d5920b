import type { Nodes, Paragraph, PhrasingContent, RootContent, Text } from 'mdast';
import type { Secret } from '../dialect/nodes.ts';
import { plainText, trimPhrasing } from '../dialect/text.ts';

declare module 'mdast' {
  interface Strong {
    /** What it is in an infobox, whose paragraphs it starts: a heading, or a fact's name with its colon. */
    role?: 'heading' | 'name';
  }
  interface Text {
    /** Whether it stands between two of a fact's values. */
    separates?: true;
  }
}

export const textNode = (value: string): Text => ({ type: 'text', value });

/** The runs of nodes between those that divide them. */
export function splitAt(
  nodes: PhrasingContent[],
  divides: (node: PhrasingContent) => boolean,
): PhrasingContent[][] {
  const runs: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    if (divides(node)) runs.push([]);
    else runs.at(-1)!.push(node);
  }
  return runs;
}

/** Nodes without what `pattern` matches in the first or the last, if that is text. */
export function without(nodes: PhrasingContent[], end: 0 | -1, pattern: RegExp): PhrasingContent[] {
  const node = nodes.at(end);
  if (node?.type === 'text') return trimPhrasing(nodes.with(end, textNode(node.value.replace(pattern, ''))));
  return node?.type === 'strong'
    ? nodes.with(end, { ...node, children: without(node.children, end, pattern) })
    : nodes;
}

/** Whether it is only the punctuation that a secret has left behind. A question mark says something. */
function isBlank(node: Nodes): boolean {
  if (node.type === 'text') return /^[\s.,;:!()/&"'“”‘’„«»–—-]*$/.test(node.value);
  return node.type === 'break';
}

function isAllSecret(nodes: PhrasingContent[]): boolean {
  return (
    nodes.some(({ type }) => type === 'secret') &&
    nodes.every((node) => node.type === 'secret' || isBlank(node))
  );
}

/**
 * A fact as a paragraph, `**Name:** value, value`, which any output can show. There is none once its name or all
 * its values are gone, and a kept copy of such a fact is marked whole.
 */
export function factBlock(typed: PhrasingContent[], lines: PhrasingContent[][]): RootContent[] {
  const name = without(trimPhrasing(typed), -1, /\s*[:：]+$/).flatMap((node) =>
    node.type === 'strong' ? node.children : node,
  );
  const values = lines
    .map((line) => without(without(trimPhrasing(line), 0, /^[,;\s]+/), -1, /(?<![,;\s])\s*[,;][,;\s]*$/))
    .filter((line) => !line.every(isBlank));
  if (!plainText({ type: 'paragraph', children: name }) || values.length === 0) return [];
  const paragraph: Paragraph = {
    type: 'paragraph',
    children: [
      { type: 'strong', role: 'name', children: [...name, textNode(':')] },
      ...values.flatMap((line, index) => [
        { ...textNode(index ? ', ' : ' '), separates: true as const },
        ...line,
      ]),
    ],
  };
  const marked = [name, values.flat()].find(isAllSecret)?.find((node) => node.type === 'secret');
  return [marked ? asBlock(marked, [paragraph]) : paragraph];
}

export function asBlock(secret: Partial<Secret>, children: RootContent[]): Secret {
  return { ...secret, type: 'secret', block: true, children };
}
