import { t } from '../../../language/browser.ts';
import { printed } from './amounts.ts';
import type { Condition, Figure } from './fight.ts';

/** Such as `12/20`. Where its hit points aren't known, this is the damage taken, such as `−8`. */
export function healthOf({ hitPoints, damage }: Figure): string {
  if (hitPoints !== undefined) return `${printed(hitPoints - damage)}/${printed(hitPoints)}`;
  return damage > 0 ? printed(-damage) : t('Unhurt');
}

export function conditionLabel({ name, rounds }: Condition): string {
  return rounds === undefined ? name : `${name} (${rounds})`;
}
