import type { Image } from 'mdast';
import { addPicture } from '../authoring/add-picture.ts';
import { Refusal } from '../base/problems.ts';
import { walk } from '../campaign/dialect/text.ts';
import { checkParts, checkSize, limits } from './limits.ts';
import { blankManuscript, type Manuscript } from './manuscript.ts';
import { secret, text } from './nodes.ts';
import { notPictureWords } from './patterns.ts';
import { hidePassages } from './privacy/passages.ts';
import { readHtml } from './readers/html/index.ts';
import { findLists } from './structure/lists.ts';
import { nestHeadings } from './structure/outline.ts';
import { joinLines, tidyTree } from './structure/tidy.ts';
import { rewrite } from './tree.ts';
import { checkedMarkdown } from './writing/checked.ts';

export interface Pasted {
  text: string;
  /** Whether it is only words, which can go within a line. */
  isInline: boolean;
  /** How many pictures the clipboard named but didn't hold. Those on the web have become links. */
  missingPictures: number;
}

const isOnWeb = (url: string): boolean => /^https?:\/\//i.test(url);

/**
 * The clipboard's HTML as text for a page, with its pictures added to the campaign. It is read as an imported page is,
 * but being only a part of one, it loses no title and gains no heading by guesswork.
 */
export async function readPasted(root: string, html: string): Promise<Pasted> {
  checkSize(html.length, limits.packedBytes, 'What you pasted');
  checkParts(html);
  const manuscript = blankManuscript({ path: '', name: '', folder: '', format: 'html' });
  const { tree } = manuscript;
  readHtml(html.replace(/\r\n?/g, '\n'), manuscript);
  findLists(manuscript);
  tidyTree(tree);
  nestHeadings(tree.children);
  hidePassages(manuscript);
  return asPasted(root, manuscript);
}

/** A manuscript as text to go into a page, with its pictures added to the campaign. */
export async function asPasted(root: string, manuscript: Manuscript): Promise<Pasted> {
  const { tree } = manuscript;
  if (manuscript.secretFor) tree.children = [secret(tree.children, true)];

  const pictures: Image[] = [];
  walk(tree, (node) => {
    if (node.type === 'image') pictures.push(node);
    // Google Docs puts each item in a paragraph, which is no reason to space them out.
    else if (node.type === 'list') node.spread = false;
  });
  const links = new Map<Image, string | undefined>();
  for (const picture of pictures) links.set(picture, await unpack(root, picture.url, manuscript));
  rewrite(tree, (node) => {
    if (node.type === 'link')
      return isOnWeb(node.url) || /^mailto:/i.test(node.url) ? undefined : node.children;
    if (node.type !== 'image') return undefined;
    const url = links.get(node);
    if (url) return { ...node, url, alt: node.alt?.replace(notPictureWords, '') };
    return isOnWeb(node.url) ? { type: 'link', url: node.url, children: [text(node.alt || 'Picture')] } : [];
  });
  tidyTree(tree);
  joinLines(tree);

  const written = checkedMarkdown({ tree, manuscript }).trim();
  return {
    text: written,
    isInline: !written.includes('\n') && tree.children.every(({ type }) => type === 'paragraph'),
    missingPictures: [...links.values()].filter((link) => !link).length,
  };
}

/** Saves a picture that its address or the manuscript holds, and gives the link to it. */
async function unpack(root: string, url: string, { pictures }: Manuscript): Promise<string | undefined> {
  const [start] = /^data:image\/[\w+.-]+;base64,/.exec(url) ?? [];
  const bytes = start ? Buffer.from(url.slice(start.length), 'base64') : pictures.get(url);
  if (!bytes) return undefined;
  try {
    return (await addPicture(root, 'picture', Buffer.from(bytes))).link;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
