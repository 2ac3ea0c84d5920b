import { kinds, type PageKind } from '../../base/kinds.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { pageText } from '../../authoring/page-text.ts';
import type { Doubt, Fields, NewPage } from '../manuscript.ts';
import { originComment } from '../origin.ts';
import { clip } from '../patterns.ts';
import { lostWords } from '../lost-words.ts';
import { checkedMarkdown } from './checked.ts';

export interface PageFile {
  kind: PageKind;
  file: string;
  text: string;
  /** What made the whole page secret, if it is. */
  secretFor?: string;
  /** How many of each private thing it holds. */
  hidden: { secrets: number; comments: number; addresses: number };
}

/** Something for the GM to look at. */
export interface Remark {
  file: string;
  line: number;
  message: string;
}

const mostDoubts = 200;

const noDescription =
  'A picture has no description, for players who can’t see it. At the desk, open the page and press Describe, below its text.';

const fieldOrder: (keyof Fields)[] = [
  'title',
  'series',
  'volume',
  'number',
  'date',
  'gameDate',
  'issue',
  'revises',
  'category',
  'kind',
  'author',
  'summary',
  'aliases',
  'tags',
  'secret',
  'draft',
];

/** What the Symbol font's ≤, ≥, ≠, × and ± turn into without it, and the mark of a byte that could not be read. */
const straySymbol = /(?<![\p{L}\p{N}])(?:[£³¹´] \d+|[³¹]\d+)|\uFFFD|[\uE000-\uF8FF]/gu;
/** Text in another alphabet, or in UTF-8, that was read as windows-1252. */
const misread = /[À-ÿ]{5,20}|Ã[©¨¤¶¼]|â€./u;

/** The files for one manuscript, and what to look at in them. `lost` comes before any other doubt. */
export function pageFiles(page: NewPage): { files: PageFile[]; lost: Remark[]; doubts: Remark[] } {
  const { manuscript } = page;
  const bodies = [page, ...page.rules].map(checkedMarkdown);
  const files = [page, ...page.rules].map((each, at): PageFile => {
    const text = pageText(
      Object.fromEntries(fieldOrder.map((name) => [name, each.fields[name] || undefined])),
      bodies[at] ?? '',
    );
    return {
      kind: each.kind,
      file: `content/${kinds[each.kind].folder}/${each.id}.md`,
      text: at > 0 ? text : text.replace('\n---\n', () => `\n${originComment(manuscript.origin)}\n---\n`),
      secretFor: manuscript.secretFor,
      hidden: countHidden(each),
    };
  });

  const [body = '', ...rules] = bodies;
  const missing = lostWords(
    manuscript,
    body.replace(/^<Rule id=".*" \/>$/gm, () => rules.shift() ?? ''),
  );
  const lost = `${missing.length} of the words in ${manuscript.source.name} are missing or out of order: ${clip(missing.join(' '))}`;
  const symbols = files.flatMap(({ text }) => text.match(straySymbol) ?? []);
  const strays = [...new Set(symbols)].map((near) => ({
    near,
    message: `"${near}" may be a symbol that lost its font, such as ≤ or ≥. It is kept as it was.`,
  }));
  const garbled = misread.exec(manuscript.sourceText)?.[0];
  if (garbled) {
    const message = `"${garbled}" looks misread. If so, save ${manuscript.source.name} as UTF-8, delete this page and import it again.`;
    strays.unshift({ near: garbled, message });
  }
  const undescribed = files.flatMap((file) =>
    file.text.includes('![](') ? locate({ message: noDescription, near: '![](' }, [file]) : [],
  );
  return {
    files,
    lost: missing.length > 0 ? [locate({ message: lost }, files)] : [],
    doubts: [...strays.slice(0, 5), ...manuscript.doubts.slice(0, mostDoubts)]
      .map((doubt) => locate(doubt, files))
      .concat(undescribed),
  };
}

function locate({ message, near = '' }: Doubt, files: PageFile[]): Remark {
  const { file = '', text = '' } = files.find((each) => each.text.includes(near)) ?? files[0] ?? {};
  return { file, line: text.slice(0, Math.max(text.indexOf(near), 0)).split('\n').length, message };
}

function countHidden({ tree }: NewPage): PageFile['hidden'] {
  const hidden = { secrets: 0, comments: 0, addresses: 0 };
  walk(tree, (node) => {
    if (node.type === 'secret') hidden[node.data?.isAddress ? 'addresses' : 'secrets']++;
    if (node.type === 'html' && !node.data?.isOurs) hidden.comments++;
    return node.type !== 'secret';
  });
  return hidden;
}
