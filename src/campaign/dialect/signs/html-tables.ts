import { judgeHeading } from '../../../language/privacy/index.ts';
import { describeCloak, findCloak, lookAttributes } from '../html/looks.ts';
import { describeFlaw, describeSecretHead, type HtmlTable, type TableTag } from '../html/tables.ts';
import { withoutFiller } from './lines.ts';
import type { Doubt, Scan } from './scan.ts';

const harmless = new Set([
  ...lookAttributes,
  ...'border bordercolor cellpadding cellspacing frame rules valign bgcolor background nowrap'.split(' '),
  ...'scope headers span colspan rowspan role'.split(' '),
]);

/** What style sheets and editors note about a table or column. */
const forLayout = /^(?:summary|data-(?:label|th|title|sort.*|col.*|start|end|sheets.*))$/;

function doubtAbout({ name, attributes, start }: TableTag): Doubt | undefined {
  const isHarmless = (key: string): boolean =>
    harmless.has(key) || (forLayout.test(key) && judgeHeading(attributes[key]!) === 'innocent');
  const unknown = Object.keys(attributes).find((key) => !isHarmless(key));
  const cloak = findCloak(attributes) ?? unknown;
  return cloak ? { at: start, ...describeCloak(cloak, name) } : undefined;
}

/** Asks about a caption such as "Secrets", as about a heading. */
export function doubtCaptions(tables: HtmlTable[], scan: Scan): void {
  for (const { caption } of tables) {
    const words = caption ? scan.text.slice(caption.start, caption.end).replace(/<[^<>]*>/g, ' ') : '';
    if (caption && judgeHeading(withoutFiller(words).trim()) === 'doubtful') scan.doubt(caption);
  }
}

/** What stood over a table's rows and is now wholly hidden, if anything. */
function hiddenHeadOf(
  { start, caption, rows: [row] }: HtmlTable,
  { source, text }: Scan,
): string | undefined {
  if (!row) return undefined;
  const above = source.slice(start, row.start);
  const isCaptionHidden = caption
    ? /^\s*\uFDD2[\s\uFDD2]*$/.test(text.slice(caption.start, caption.end))
    : /<caption/i.test(above);
  if (isCaptionHidden) return 'caption';
  return /<th[\s>]/i.test(above) && row.cells[0]!.tag.name === 'td' ? 'header' : undefined;
}

/**
 * The first thing that keeps each table from being converted. A flaw counts even if it would go with a secret, since a
 * merged cell that says "GM only" may speak of the rows under it.
 */
export function faultsInTables(tables: HtmlTable[], scan: Scan): Doubt[] {
  const { text } = scan;
  return tables.flatMap((table) => {
    const { start, flaw, tags } = table;
    if (flaw) return { at: start, ...describeFlaw(flaw) };
    const head = hiddenHeadOf(table, scan);
    if (head) return { at: start, ...describeSecretHead(head) };
    const holdsOnlySecrets = (tag: TableTag, next?: TableTag): boolean =>
      /^(?:t[dh]|caption)$/.test(tag.name) && /^[\s\uFDD2]*$/.test(text.slice(tag.end, next?.start));
    const shown = tags.filter((tag, at) => !holdsOnlySecrets(tag, tags[at + 1]));
    return shown.map(doubtAbout).find(Boolean) ?? [];
  });
}
