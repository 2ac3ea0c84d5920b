import type { SecretMark } from '../../edition/nodes.ts';
import { markLabel } from '../../edition/withheld.ts';
import type { Translate } from '../../language/wording.ts';

/** The attributes of an element that not every player gets, or none. */
export function markAttributes(mark: SecretMark | undefined, t: Translate): Record<string, string> {
  return mark ? { class: mark.yours ? 'yours' : 'secret', 'data-mark': markLabel(mark, t) } : {};
}
