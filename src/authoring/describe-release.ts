import type { SourcePage } from '../campaign/page.ts';
import type { KeptBack } from '../edition/model.ts';
import { idIn } from '../edition/pages/standing.ts';
import { fullId } from './page-ids.ts';
import type { Release } from './publish.ts';

const reasons: Record<KeptBack, string> = {
  draft: 'it is still a draft',
  secret: 'it is a secret page',
  future: 'until the first build on or after its date',
  'with its issue': 'until its issue is out',
  'with its rule': 'until the rule that it revises is out',
};

function line(page: SourcePage, note?: string): string {
  return `  ${fullId(page)}  ${page.fields.title}${note ? ` (${note})` : ''}`;
}

function noteOn(page: SourcePage): string | undefined {
  if (page.kind === 'issue') return page.fields.date && `dated ${page.fields.date.text}`;
  if (page.kind !== 'rule' || !page.fields.revises) return undefined;
  return `${page.fields.repealed ? 'repeals' : 'revises'} ${idIn(page.fields.revises)}`;
}

/** What the GM is shown before anything changes. */
export function describeRelease({ edits, pages, forReaders, secrets, heldBack, linked }: Release): string {
  const groups = {
    'Players get:': pages.map((page) => line(page, noteOn(page))),
    'Only some readers get:': forReaders.map(({ page, readers }) => line(page, `for ${readers.join(', ')}`)),
    'Secrets that were kept until now come out in:': secrets.map(({ page, count }) =>
      line(page, count === 1 ? '1 secret' : `${count} secrets`),
    ),
    'Still withheld:': heldBack.map(({ page, why }) => line(page, reasons[why])),
    'Linked to, but still drafts, so players get only the words of the links:': linked.map((page) =>
      line(page),
    ),
  };
  const shown = Object.entries(groups).flatMap(([title, lines]) =>
    lines.length > 0 ? [title, ...lines] : [],
  );
  return [...(edits.length === 0 ? ['There is no draft to release.'] : []), ...shown].join('\n');
}
