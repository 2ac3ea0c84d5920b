import type { Tag, Token } from '../tokens.ts';
import type { Role } from './elements.ts';

/** The token for a tag of layout. A frame becomes a link, since readers' phones ask no other host for anything. */
export function layoutToken(role: Role, tag: Omit<Tag, 'block' | 'empty'>): Token {
  const { raw, at, closing, attributes } = tag;
  const { src = '', alt = '', title, width } = attributes;
  if (role === 'box' || role === 'paragraph')
    return { kind: 'tag', raw, tag: { ...tag, role, block: true, empty: true, closing: false } };
  if (role === 'heading' || role === 'link')
    return { kind: 'tag', raw, tag: { ...tag, role, block: role === 'heading', empty: false } };
  if (role === 'span' || closing || !src) return { kind: 'unprinted', raw };
  if (role === 'picture') {
    const pixels = /^\d+(?:px)?$/.test(width ?? '') ? parseInt(width!) : undefined;
    return { kind: 'node', raw, node: { type: 'image', url: addressIn(src), alt, title, width: pixels, at } };
  }
  const url = framedAddress(src);
  return {
    kind: 'node',
    raw,
    node: { type: 'link', url, children: [{ type: 'text', value: title || url }], at },
  };
}

/** Where to see what a frame shows. YouTube's address for a frame plays nowhere else. */
export function framedAddress(src: string): string {
  return addressIn(src).replace(
    /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)/,
    'https://youtu.be/',
  );
}

export function addressIn(attribute: string): string {
  return attribute.replaceAll('&amp;', '&').replace(/^\/\//, 'https://');
}

/** Gives a test of whether a tag of layout in this text is only a word in brackets, as in "the <div> of a page". */
export function proseTagFinder(text: string): (typed: string, offset: number) => boolean {
  const lastEnds = new Map<string, number>();
  for (const { 1: name = '', index } of text.matchAll(/<\/(?<![`\\]<\/)(\w+)/g))
    lastEnds.set(name.toLowerCase(), index);
  return (typed, offset) => {
    const name = /^<(\w+)>$/.exec(typed)?.[1];
    if (!name || (lastEnds.get(name.toLowerCase()) ?? -1) > offset) return false;
    // Its end may have gone with a secret.
    const startsLine = /(?:^|[\n>|]) *$/.test(text.slice(Math.max(offset - 40, 0), offset));
    return !startsLine || name !== name.toLowerCase();
  };
}
