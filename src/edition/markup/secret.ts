import type { Properties } from 'hast';
import { t } from '../../language/browser.ts';
import type { SecretMark } from '../nodes.ts';
import { markLabel } from '../withheld.ts';

/** The attributes of an element that not every player gets. The stylesheet shows `data-mark` before it. */
export function secretProperties(mark: SecretMark | undefined): Properties {
  if (!mark) return {};
  return { className: [mark.yours ? 'yours' : 'secret'], dataMark: markLabel(mark, t) };
}
