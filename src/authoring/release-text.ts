import { today } from '../campaign/date.ts';
import { tidy } from '../campaign/files.ts';
import { readPage } from '../campaign/page-file.ts';
import type { SourcePage } from '../campaign/page.ts';
import { withDraftLine } from './draft-line.ts';
import { changePage } from './forms/change.ts';
import { withChange } from './forms/form-value.ts';
import { linesOf } from './lines.ts';

const plainLine = /^["']?draft["']?\s*:\s*["']?\w+["']?\s*$/i;
const draftValue = /(?<=\bdraft["']?\s*:(?:\s|#.*)*["']?)(?:true|yes|y|on)\b/i;
const emptyDate = /^(date:)[ \t]*(?:""|''|null|~)?[ \t]*(?= #|[\r\n])/i;

/** The latest day that has begun in every time zone. */
function dayEverywhere(): string {
  return new Date(Date.now() - 12 * 3_600_000).toISOString().slice(0, 10);
}

/**
 * A draft's file with the empty `date:` of `new issue` filled in, and no longer a draft. Every other character stays,
 * line ends too. `after` has lost its `draft` line, and `inPlace` keeps each line where the GM has it. A note
 * with no fields gains `draft: no`, in `after` alone, and so does an issue that `isNews` gain a `date` that it lacks.
 */
export function releaseText(
  saved: string,
  page: SourcePage,
  isNews = false,
): { after: string; inPlace: string } {
  const lines = linesOf(saved);
  let date = page.kind === 'issue' ? page.fields.date?.iso : undefined;
  const dateAt = page.placeOf('date').line - 1;
  if (page.kind === 'issue' && !date && emptyDate.test(lines[dateAt] ?? '')) {
    date = today();
    lines[dateAt] = lines[dateAt]!.replace(emptyDate, `$1 ${date}`);
  }
  const at = page.placeOf('draft').line - 1;
  const inPlace = page.isNote
    ? lines.join('')
    : lines.slice(0, at).join('') + lines.slice(at).join('').replace(draftValue, 'false');
  // The line stays if it holds something else as well, such as the GM's comment, or is the only field.
  const without = lines.toSpliced(at, 1).join('');
  const canGo =
    plainLine.test(lines[at]?.trim() ?? '') && !readPage(page.kind, page.file, tidy(without)).page.isNote;
  let after = page.isNote ? withDraftLine(inPlace, 'no') : canGo ? without : inPlace;
  if (isNews && !date) {
    date = today();
    after = changePage(page, after, (fields) => withChange(fields, ['date'], { text: date }));
  }
  const isStillToComeElsewhere = date && date <= today() && date > dayEverywhere();
  return { after: isStillToComeElsewhere ? markReleased(after, date!) : after, inPlace };
}

/** Records above the `date` line that the day has come, so that a build further west doesn't wait for it. */
function markReleased(text: string, date: string): string {
  const start = text.indexOf('---') + 3;
  const end = start + text.slice(start).search(/[\r\n](---|\.\.\.)/) + 1;
  const fields = text
    .slice(0, end)
    .replace(/^released:.*(\r\n?|\n)/im, '')
    .replace(/(\r\n?|\n)(?=["']?date["']?\s*:)/i, `$1released: ${date}$1`);
  return fields + text.slice(end);
}
