import type { Edition, Issue } from '../edition/index.ts';
import type { Pin } from '../edition/model.ts';
import type { Translate } from '../language/wording.ts';

export type Config = Edition['config'] & {
  /** For a reader's mail: the addresses that open without their key. */
  openAddresses?: Set<string>;
};

/** For a header or a list's entry, where a title typed on several lines must stand on one. */
export function squeeze(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The title, with the number before it unless the title gives that already. */
export function headline({ title, label, number }: Issue): string {
  const numbers = title.match(/\d+(\.\d+)*/g) ?? [];
  // The `number` of an issue whose file is named in words is its whole id.
  const ownNumber = /\p{L}/u.test(number) ? /\d+(?:\.\d+)*$/.exec(label)?.[0] : undefined;
  return title === label || numbers.some((each) => each === number || each === ownNumber)
    ? title
    : `${label}: ${title}`;
}

/** Such as "Issue 14.0 · December 1996 · Game date: August 3rd". */
export function dateline({ label, date, gameDate, t }: Issue, separator = ' · '): string {
  return [label, date?.text, gameDate && t('Game date: {date}', { date: gameDate.text })]
    .filter(Boolean)
    .join(separator);
}

export function byline({ author, series, t }: Issue): string | undefined {
  return author
    ? t('By {author}', { author })
    : series.editor && t('Edited by {editor}', { editor: series.editor });
}

/** A pin's position in words, for formats that show a map's picture without its pins. */
export function placeOnMap({ x, y }: Pin, t: Translate): string {
  return t('({x}% across, {y}% down)', { x: Math.round(x), y: Math.round(y) });
}

/** Midday, so that readers in most time zones see the day that the GM wrote. */
export function publishedAt({ date }: Issue): Date | undefined {
  return date && new Date(`${`${date.iso}-01`.slice(0, 10)}T12:00:00Z`);
}
