import type { PageRef, PageSecrets } from '../authoring/secrets-review.ts';
import { formatProblem } from '../base/problems.ts';
import { tally } from '../base/tally.ts';
import type { ReadersReview, Review } from '../publishing/send/review.ts';
import type { Step } from '../publishing/send/run.ts';
import { countParts } from '../publishing/send/count-parts.ts';
import { type Channel, stepTitles } from '../publishing/send/steps.ts';
import { remedyHints } from './remedies.ts';

function pageLine({ title, label }: PageRef): string {
  return `${title} (${label})`;
}

function secretLines(page: PageSecrets): string[] {
  return [pageLine(page), ...page.secrets.flatMap(({ text }) => text.split('\n').map((line) => `  ${line}`))];
}

function readerLines({ name, isInvited, fresh, had }: ReadersReview): string[] {
  const lines = [
    ...fresh.flatMap(({ text, ...page }) =>
      text === undefined
        ? `${pageLine(page)}, the whole page`
        : secretLines({ ...page, secrets: [{ text }] }),
    ),
    ...(had.length > 0
      ? [`${fresh.length > 0 ? 'And' : 'Only'} what they already have: ${countParts(had)}`]
      : []),
  ];
  const heading = isInvited ? name : `${name}, who has no link yet`;
  return lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `  ${line}`)] : [`${heading}: nothing`];
}

/** What the GM is shown before anything is sent. */
export function describeReview(review: Review, skip: Channel[]): string {
  const { setUp, mail, discord } = review;
  const secret = review.hidden.reduce((sum, { secrets }) => sum + secrets.length, 0);
  const own = mail?.readers.length ? ` (${mail.readers.join(', ')}: each their own edition)` : '';
  const goesTo: Record<Channel, string | false | undefined> = {
    deploy: setUp.host,
    mail: mail && `${tally({ player: mail.due }) || 'nobody new'}, by e-mail${own}`,
    announce: review.isForEveryone && setUp.discord && discord !== 'sent' && 'Discord',
  };
  const groups = {
    'New for players:': review.added.map(pageLine),
    'Changed:': review.changed.map(pageLine),
    'Taken off the site:': review.removed,
    'Secrets that come out:': review.revealed.flatMap(secretLines),
    'For some readers alone:': review.readers.flatMap(readerLines),
    'Linked to, but still drafts:': review.linked.map(pageLine),
    'Still hidden:': [tally({ page: review.withheld.length, secret }) || 'nothing'],
    'It goes to:': Object.entries(goesTo).flatMap(([name, place]) =>
      place && !skip.includes(name as Channel) ? place : [],
    ),
    'Not mailed:': skip.includes('mail') ? [] : (mail?.leftOut ?? []),
  };
  const lines = Object.entries(groups).flatMap(([title, lines]) =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [],
  );
  if (!setUp.host)
    lines.push('No host is set up, so the site is only made in dist. See "npx questcrier connect".');
  return lines.join('\n');
}

export function describeStep({ name, state, note = '', problems = [], remedy }: Step): string {
  if (state !== 'failed') return `${stepTitles[name]}: ${state === 'done' ? note : 'not done.'}`;
  const lines = [...problems.map(formatProblem), note, ...(remedy ? [remedyHints[remedy]] : [])];
  return `${stepTitles[name]}: failed.\n${lines.join('\n').replace(/^ */gm, '  ')}`;
}
