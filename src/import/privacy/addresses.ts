import type { Code, PhrasingContent, Root, RootContent } from 'mdast';
import { secret, text } from '../nodes.ts';
import { runsOf } from '../runs.ts';
import { emailAddress } from '../patterns.ts';
import { rewrite } from '../tree.ts';

const bracketed = new RegExp(String.raw`([(<[]?(?:mailto:)?${emailAddress.source}[)>\]]?)`, 'iu');

/** Puts each e-mail address inside a secret, with any brackets that would be left empty. */
export function hideAddresses(tree: Root): void {
  const hasAddress = (words: string | null | undefined): boolean =>
    !!words?.includes('@') && !!words.match(emailAddress);
  const hide = (node: PhrasingContent): PhrasingContent => ({
    ...secret([node], false),
    data: { isAddress: true },
  });
  rewrite(tree, (node) => {
    if (node.type === 'text' && hasAddress(node.value)) {
      return node.value.split(bracketed).flatMap((part, at) => {
        if (at % 2 === 0) return part ? text(part) : [];
        const [, before = '', address = part, after = ''] = /^[(<[].*[)>\]]$/.test(part)
          ? []
          : (/^([(<[]?)(.*?)([)>\]]?)$/.exec(part) ?? []);
        return [text(before), hide(text(address)), text(after)].filter(
          (each) => each.type !== 'text' || each.value,
        );
      });
    }
    if (node.type === 'code' && hasAddress(node.value)) return splitCode(node, hasAddress);
    if (node.type === 'link' && hasAddress(node.url)) return hide(node);
    if (node.type === 'inlineCode' && hasAddress(node.value)) return hide(node);
    if (node.type === 'wikilink' && hasAddress(`${node.name} ${node.words}`)) return hide(node);
    if (node.type === 'image' && hasAddress(node.alt))
      return [{ ...node, alt: '' }, hide(text(node.alt ?? ''))];
    return undefined;
  });
}

/** A secret can't stand inside code, so the block is parted around the lines that need one. */
function splitCode(code: Code, isHidden: (line: string) => boolean): RootContent[] {
  return runsOf(code.value.split('\n'), (a, b) => isHidden(a) === isHidden(b)).map((lines) => {
    const part = { ...code, value: lines.join('\n') };
    return isHidden(part.value) ? { ...secret([part], true), data: { isAddress: true } } : part;
  });
}
