import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { Image, Link, PhrasingContent, RootContent } from 'mdast';
import { Refusal } from '../../base/problems.ts';
import type { Wikilink } from '../../campaign/dialect/nodes.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { foldFile, isWithin } from '../../campaign/files.ts';
import { describeAsset, describeDownload, isPicture } from '../../edition/media/asset.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import { privateNameIn } from '../../language/privacy/index.ts';
import { limits } from '../limits.ts';
import type { NewPage, Source } from '../manuscript.ts';
import { ourComment, secret, text } from '../nodes.ts';
import { clip, notPictureWords } from '../patterns.ts';
import { lineOf, rewrite } from '../tree.ts';
import { webAddress } from './links.ts';

type Use = Image | Link | Wikilink;

export interface Attachments {
  /** The copies to be written, by their files in the campaign. */
  attachments: Map<string, Uint8Array>;
  /** The paths of the originals. */
  used: Set<string>;
}

const folder = 'content/pictures';
const isAttachment = (name: string): boolean => isPicture(name) || /\.pdf$/i.test(name);

/**
 * Finds the pictures and PDFs that pages use, and points the pages at copies.
 * `others` are the paths of the files beside the sources, since Obsidian finds a picture by its name alone.
 */
export async function gatherAttachments(
  root: string,
  pages: NewPage[],
  others: string[],
): Promise<Attachments> {
  const byName = Map.groupBy(others, (path) => foldFile(basename(path).replaceAll('\u00AD', '')));
  const copies = new Map<string, Uint8Array>();

  const used = new Set<string>();

  const copy = (name: string, bytes: Uint8Array): string => {
    for (let count = 1; ; count++) {
      const file = `${folder}/${copyName(name, count)}`;
      const there =
        copies.get(file) ?? (existsSync(join(root, file)) ? readFileSync(join(root, file)) : undefined);
      if (!there) copies.set(file, bytes);
      if (!there || Buffer.compare(there, bytes) === 0) return posix.relative('content/pages', file);
    }
  };

  const convert = async (node: Use, address: string, { id, manuscript }: NewPage): Promise<RootContent[]> => {
    const { source, pictures, doubts } = manuscript;
    const name = posix.basename(address);
    const words = wordsFor(node, name);
    const held = pictures.get(address);
    const path = held ? undefined : locate(address, source, byName.get(foldFile(name)) ?? []);
    const bytes = held ?? (path === undefined ? undefined : readFileSync(path));
    const fault = bytes ? await faultIn(name, bytes) : `The file "${clip(name)}" was not found.`;
    if (!bytes || fault) {
      const note = ourComment(`missing: ${clip(address, 200)}`);
      doubts.push({ message: fault ?? '', near: note.value });
      return node.type === 'link'
        ? [...words, note]
        : [{ ...note, value: `${note.value} ${node.type === 'image' ? (node.alt ?? '') : ''}` }];
    }
    if (path) used.add(path);
    const url = copy(held ? `${id}-${name}` : name, bytes);
    const isShown = isPicture(name) && (node.type === 'image' || (node.type === 'wikilink' && node.embed));
    const alt =
      (node.type === 'image'
        ? node.alt
        : node.type === 'wikilink' && (node.words ?? posix.parse(name).name)) || '';
    const made: PhrasingContent = isShown
      ? { type: 'image', url, alt: alt.replace(notPictureWords, '') }
      : { type: 'link', url, children: words, data: { isAttachment: true } };
    const isPrivate = path && privateNameIn(relative(source.folder, path).replaceAll(sep, '/'));
    return [isPrivate ? secret([made], false) : made];
  };

  for (const page of pages) {
    const uses: Use[] = [];
    walk(
      page.tree,
      (node) =>
        void ((node.type === 'image' || node.type === 'link' || node.type === 'wikilink') && uses.push(node)),
    );
    const converted = new Map<RootContent, RootContent[]>();
    for (const node of uses.reverse()) {
      // A picture inside a link is dealt with before the link, which then takes its new form.
      const isThumbnail = node.type === 'link' && !lineOf(node);
      if (node.type === 'link') rewrite(node, (inner) => converted.get(inner));
      const address = addressOf(node, page);
      if (
        node.type === 'link' &&
        node.children.some(({ type }) => type === 'link' || type === 'html') &&
        isThumbnail
      ) {
        converted.set(node, node.children);
      } else if (webAddress.test(address)) {
        // The site asks no other host for anything.
        if (node.type === 'image')
          converted.set(node, [{ type: 'link', url: node.url, children: wordsFor(node, 'Picture') }]);
      } else if (isAttachment(address) || (node.type === 'image' && !/\.md$/i.test(address))) {
        converted.set(node, await convert(node, address, page));
      } else if (node.type === 'image')
        converted.set(node, [{ type: 'wikilink', name: address, embed: true }]);
    }
    if (converted.size > 0) rewrite(page.tree, (node) => converted.get(node));
  }
  return { attachments: copies, used };
}

/** The file that a link or picture names. A picture in a `data:` address is unpacked and given a name. */
function addressOf(node: Use, { manuscript: { pictures } }: NewPage): string {
  if (node.type === 'wikilink') return node.name;
  const [start, type] = /^data:image\/(\w+)[\w+]*;base64,/.exec(node.url) ?? [];
  if (!start)
    return webAddress.test(node.url)
      ? node.url
      : unescape(node.url.replace(/[?#].*/s, '')).replaceAll('\\', '/');
  const name = `picture-${pictures.size + 1}.${type}`;
  pictures.set(name, Buffer.from(node.url.slice(start.length), 'base64'));
  return name;
}

function wordsFor(node: Use, name: string): PhrasingContent[] {
  return node.type === 'link'
    ? node.children
    : [text((node.type === 'image' ? node.alt : node.words) || name)];
}

/** The path of the file that an address names. Nothing outside the imported folder is taken, whatever a page asks for. */
function locate(address: string, source: Source, sameName: string[]): string | undefined {
  if (address.includes('\0') || address.length > 1000) return undefined;
  const near = sameName.filter((path) => isWithin(source.folder, path));
  const ending = foldFile(address.replace(/^(?:\.{0,2}\/)+/, ''));
  const alike = near.filter((path) => foldFile(path.replaceAll(sep, '/')).endsWith(`/${ending}`));
  return [resolve(dirname(source.path), address), ...alike, ...near].find((path) => {
    if (!isWithin(source.folder, path) || !existsSync(path) || !isWithin(source.folder, realpathSync(path)))
      return false;
    const stats = statSync(path);
    return stats.isFile() && stats.size <= limits.packedBytes;
  });
}

/** Why a build would refuse it, which can only be asked of a file. */
async function faultIn(name: string, bytes: Uint8Array): Promise<string | undefined> {
  const damaged = `The file "${clip(name)}" is damaged, or of a kind that browsers don't show.`;
  if (!isAttachment(name)) return damaged;
  const scratch = mkdtempSync(join(tmpdir(), 'questcrier-'));
  const path = join(scratch, copyName(name, 1));
  try {
    writeFileSync(path, bytes);
    await (isPicture(name) ? describeAsset : describeDownload)(path);
    return undefined;
  } catch (error) {
    return error instanceof Refusal ? `${error.message.replace(/\s+/g, ' ')} It was not imported.` : damaged;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function copyName(name: string, count: number): string {
  const { name: stem, ext } = posix.parse(name);
  return `${nameOf(stem).slice(0, 60) || 'picture'}${count > 1 ? `-${count}` : ''}${ext.toLowerCase()}`;
}
