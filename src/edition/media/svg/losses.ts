import type { PluginConfig, XastElement } from 'svgo';
import { Refusal } from '../../../base/problems.ts';
import { isOwn, textOf } from './drawing.ts';

/** Why a part that shows in the GM's editor would be missing for players. */
function lossIn(element: XastElement): string | undefined {
  const name = element.name.replace(/^svg:/, '');
  const address = element.attributes.href ?? element.attributes['xlink:href'];
  if (/^(image|use)$/.test(name) && address && !isOwn(address)) {
    return address.startsWith('data:')
      ? 'holds a picture in an unusual format. Embed that as a PNG or JPEG'
      : 'links to a picture that players would not see. Embed that in it, or export it all as a PNG';
  }
  if (name !== 'flowRoot' || !textOf(element).trim()) return undefined;
  // An empty group keeps its place through the cleaning.
  Object.assign(element, { name: 'g', children: [] });
  return 'has flowed text, which no browser shows. In Inkscape, choose Text, then Convert to Text';
}

/** Runs `cleaning`, and refuses a drawing that would have a gap. A gap in a hidden layer is none. */
export function refusingLosses(cleaning: PluginConfig[]): PluginConfig[] {
  const losses = new Map<XastElement, string | undefined>();
  function note(element: XastElement): void {
    losses.set(element, lossIn(element));
  }
  function refuse(element: XastElement): void {
    const loss = losses.get(element);
    if (loss) throw new Refusal(loss);
  }
  return [
    { name: 'noteLosses', fn: () => ({ element: { enter: note } }) },
    ...cleaning,
    { name: 'refuseLosses', fn: () => ({ element: { enter: refuse } }) },
  ];
}
