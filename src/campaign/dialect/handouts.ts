import type { PhrasingContent, RootContent } from 'mdast';
import type { CalloutTitle, Handout } from './nodes.ts';
import { keepLineEnds } from './text.ts';

/** The callouts that are things which characters read, each with the site's word for it. */
export const handoutKinds = new Map([
  ['letter', 'Letter'],
  ['clipping', 'Clipping'],
  ['telegram', 'Telegram'],
]);

export function handout(kind: string, title: PhrasingContent[], blocks: RootContent[]): Handout {
  const name: PhrasingContent = { type: 'text', value: handoutKinds.get(kind)!, isWording: true };
  const titles = [[name], title]
    .filter((children) => children.length > 0)
    .map((children): CalloutTitle => ({ type: 'calloutTitle', children }));
  const text = kind === 'clipping' ? blocks : blocks.map(keepLineEnds);
  return { type: 'handout', kind, children: [...titles, ...text] };
}
