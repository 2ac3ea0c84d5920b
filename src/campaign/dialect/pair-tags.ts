import type { Heading, PhrasingContent, RootContent } from 'mdast';
import type { Tag } from './tokens.ts';
import { addressIn } from './html/tokens.ts';
import { wrapSecrets } from './marks.ts';
import type { MapBlock } from './nodes.ts';
import type { Piece, Reader } from './reader.ts';
import { usageOf } from './tags.ts';

const maxOpenTags = 50;

/** Siblings with each pair of tags made one node, and marked secrets wrapped. `block` says which level they are. */
export function pairTags(pieces: Piece[], block: boolean, reader: Reader): RootContent[] {
  if (reader.secrets.size === 0 && !pieces.some(({ type }) => type === 'tag')) return pieces as RootContent[];
  const done: Piece[] = [];
  const open: { tag: Tag; index: number }[] = [];
  for (const piece of pieces) {
    if (piece.type !== 'tag' || piece.tag.empty) {
      if (piece.type !== 'tag' || !piece.tag.closing || piece.tag.name === 'br') done.push(piece);
      else checkNeedlessEnd(piece.tag, done.at(-1), reader);
    } else if (!piece.tag.closing) {
      if (open.length < maxOpenTags) open.push({ tag: piece.tag, index: done.length });
      done.push(piece);
    } else {
      const depth = open.findLastIndex(({ tag }) => tag.name === piece.tag.name);
      const [opening] = depth < 0 ? [] : open.splice(depth);
      // A mark such as == is only text where it closes nothing.
      if (!opening && !piece.tag.raw.startsWith('<')) {
        done.push(piece);
        continue;
      }
      // Browsers pass over such an end too, and its start may have gone with a secret.
      if (!opening && piece.tag.role) continue;
      if (!opening) {
        const fix = `Put <${piece.tag.name}> before it, in the same ${piece.tag.block ? 'part of the page' : 'paragraph'}.`;
        reader.report(piece.tag.at, `This </${piece.tag.name}> closes nothing.`, fix);
        continue;
      }
      const [start, ...inner] = done.splice(opening.index);
      const around = reader.withinSecret;
      reader.withinSecret = reader.secrets.get(start!) ?? around;
      done.push(...inheritSecret(start!, pair(opening.tag, piece.tag, inner, block, reader), reader));
      reader.withinSecret = around;
    }
  }
  return finish(done, block, reader);
}

/** Gives a test, for a paragraph's pieces in turn, of whether one parts it. The `<center>` in `<b><center>` doesn't. */
export function blockTagTest(): (piece: Piece) => boolean {
  let depth = 0;
  return (piece) => {
    if (piece.type !== 'tag') return false;
    const { block, empty, closing, role } = piece.tag;
    if (!block && !empty) depth = Math.max(depth + (closing ? -1 : 1), 0);
    return block && !(role && empty && depth > 0);
  };
}

/** `<Rule id="falling"></Rule>` is harmless, but `<Rule>falling</Rule>` would place no rule. */
function checkNeedlessEnd({ name, at }: Tag, before: Piece | undefined, reader: Reader): void {
  if (before?.type === 'tag' && before.tag.name === name) return;
  reader.report(at, `<${name}> can't hold text.`, `Write it as one tag: ${usageOf(name)}.`);
}

function inheritSecret(from: Piece, nodes: RootContent[], reader: Reader): RootContent[] {
  const secret = reader.secrets.get(from);
  if (secret) for (const node of nodes) reader.secrets.set(node, secret);
  return nodes;
}

function finish(pieces: Piece[], block: boolean, reader: Reader): RootContent[] {
  const nodes = pieces.flatMap((piece) =>
    piece.type === 'tag'
      ? inheritSecret(piece, single(piece.tag, block, reader), reader)
      : (piece as RootContent),
  );
  return reader.secrets.size > 0 ? wrapSecrets(nodes, block, reader) : nodes;
}

function misplaced(tag: Tag, block: boolean, reader: Reader): boolean {
  if (!tag.block || block) return false;
  const fix = 'Put it on a line of its own, outside any heading, table or emphasis.';
  reader.report(tag.at, `<${tag.name}> can't stand here.`, fix);
  return true;
}

function single(tag: Tag, block: boolean, reader: Reader): RootContent[] {
  const { name, attributes, at } = tag;
  if (tag.component && tag.empty) return component(tag, tag, [], block, reader);
  if (name === 'br') return [{ type: 'break' }];
  if (tag.role && tag.empty) return block ? [] : [{ type: 'text', value: ' ' }];
  if (tag.role === 'link' && !attributes['href']) return [];
  if (!tag.block && !tag.component && !tag.role) return [{ type: 'text', value: tag.raw, at }];
  if (misplaced(tag, block, reader)) return [];
  if (name === 'hr') return [{ type: 'thematicBreak' }];
  if (name === 'Rule') return [{ type: 'placement', what: 'rule', name: attributes['id']!, at }];
  if (name === 'Calculator')
    return [{ type: 'placement', what: 'calculator', name: attributes['name']!, at }];
  if (name === 'Map' && tag.empty) return [map(tag, [], reader)];
  if (name === 'Pin')
    reader.report(at, 'This <Pin> is on no map.', 'Put it between <Map src="…"> and </Map>.');
  else {
    const ifEmpty = tag.component ? `, or write <${name} /> if it holds no text` : '';
    reader.report(at, `This <${name}> is never closed.`, `Put </${name}> where it ends${ifEmpty}.`);
  }
  return [];
}

function pair(tag: Tag, end: Tag, inner: Piece[], block: boolean, reader: Reader): RootContent[] {
  if (tag.component) return component(tag, end, inner, block, reader);
  if (misplaced(tag, block, reader)) return [];
  if (tag.name === 'Map') return [map(tag, inner, reader)];
  if (tag.name === 'Table') return namedTable(tag, inner, reader);
  const children = finish(inner, block, reader);
  if (children.length === 0) return [];
  if (tag.name === 'Footnote')
    return [{ type: 'footnoteReference', identifier: ` ${tag.at}`, words: children as PhrasingContent[] }];
  if (tag.role === 'link') {
    const url = addressIn(tag.attributes['href'] ?? '');
    return url ? [{ type: 'link', url, children: children as PhrasingContent[], at: tag.at }] : children;
  }
  if (tag.name !== 'Byline' && tag.name !== 'summary' && tag.role !== 'heading')
    return [{ type: 'element', tag: tag.name, ...('open' in tag.attributes && { open: true }), children }];

  const [line, more] = children[0]?.type === 'secret' ? children[0].children : children;
  if (line?.type !== 'paragraph' || more) {
    reader.report(
      tag.at,
      `<${tag.name}> holds one line of text.`,
      `Put </${tag.name}> right after that line.`,
    );
    return [];
  }
  const words: PhrasingContent[] = line.children;
  if (tag.role === 'heading')
    return [{ type: 'heading', depth: Number(tag.name[1]) as Heading['depth'], children: words }];
  return [
    tag.name === 'Byline'
      ? { type: 'byline', children: words }
      : { type: 'element', tag: 'summary', children: words },
  ];
}

/** A component whose text is all secret goes with it, since its attributes may say as much. */
function component(tag: Tag, end: Tag, inner: Piece[], block: boolean, reader: Reader): RootContent[] {
  const children = finish(inner, block, reader);
  if (children.length === 0 && reader.cutWithin(tag.at + tag.raw.length, end.at)) return [];
  if (children.length > 0 && !tag.component!.holdsText) {
    const fix = `Write <${tag.name} /> and move the text out, or give ${tag.component!.file} a ${tag.component!.isIsland ? '{children}' : '<slot />'}.`;
    reader.report(tag.at, `<${tag.name}> has no place for text, which would be lost.`, fix);
  }
  const isOneLine = reader.placeAt(tag.at).line === reader.placeAt(end.at).line;
  const use = { ...tag.component!, attributes: tag.attributes, block, isOneLine };
  return [{ type: 'element', tag: tag.name, component: use, children, at: tag.at }];
}

function namedTable(tag: Tag, inner: Piece[], reader: Reader): RootContent[] {
  const tables = inner.filter((piece) => piece.type === 'table');
  if (tables.length === 1) Object.assign(tables[0]!, { name: tag.attributes['name'], at: tag.at });
  else if (tables.length > 1 || !reader.cutWithin(tag.at, reader.text.indexOf('</', tag.at))) {
    const fix = 'Put exactly one table, with its |---| line under the header, between <Table> and </Table>.';
    reader.report(tag.at, `This <Table> holds ${tables.length} tables.`, fix);
  }
  return finish(inner, true, reader);
}

function map({ attributes, at }: Tag, inner: Piece[], reader: Reader): MapBlock {
  const pins: MapBlock['pins'] = [];
  for (const piece of inner) {
    if (piece.type !== 'tag' || piece.tag.name !== 'Pin') {
      reader.report(at, 'A <Map> holds only pins.', 'Move other text to before <Map> or after </Map>.');
      continue;
    }
    const { to, label, ...position } = piece.tag.attributes;
    const [x = NaN, y = NaN] = [position['x'], position['y']].map((typed) =>
      Number(typed?.replace(/%$/, '')),
    );
    if (!(x >= 0 && x <= 100 && y >= 0 && y <= 100)) {
      const fix = 'Click the map in the preview to get a line to paste.';
      reader.report(piece.tag.at, "A pin's x and y are percentages of the picture, from 0 to 100.", fix);
    } else if (!to && !label) {
      reader.report(piece.tag.at, 'This pin has no name.', 'Add to="A page" or label="Some words".');
    } else pins.push({ x, y, to, label, secret: reader.markedAt(piece.tag.at)?.mark, at: piece.tag.at });
  }
  return { type: 'mapBlock', src: attributes['src']!, alt: attributes['alt'] ?? '', pins, at };
}
