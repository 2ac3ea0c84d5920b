import type { SecretMark } from '../campaign/dialect/nodes.ts';
import type { Translate } from '../language/wording.ts';
import type { KeptBack, Withheld } from './model.ts';

/** Whether no player at all gets a page. */
export function isKeptBack(why: Withheld | undefined): why is KeptBack {
  return why !== undefined && why !== 'yours' && !why.startsWith('for ');
}

/** Whether a page is kept back only for now. */
export function isAwaited(why: Withheld | undefined): boolean {
  return isKeptBack(why) && why !== 'secret';
}

/** The mark for whatever shows a withheld page within another, such as its pin on a map. */
export function markOf(why: Withheld | undefined): SecretMark | undefined {
  if (why === 'yours') return { yours: true };
  return why && (isKeptBack(why) ? {} : { for: why.slice('for '.length).split(', ') });
}

/** What a mark says: "For you" to a reader, and to the GM "For Anna, Bo", say, or "Secret until issue 16". */
export function markLabel({ yours, until, for: readers }: SecretMark, t: Translate): string {
  if (yours) return t('For you');
  const names = readers?.join(', ');
  if (until === undefined) return names ? t('For {names}', { names }) : t('Secret');
  return names
    ? t('For {names} until issue {until}', { names, until })
    : t('Secret until issue {until}', { until });
}
