import { t } from '../../../language/browser.ts';
import { printed } from './amounts.ts';
import type { Condition, Fight, Figure } from './fight.ts';
import { damageOf } from './health.ts';

/** Such as `12/20`. Where its hit points aren't known, this is the damage taken, such as `−8`. */
export function healthOf(figure: Figure, fight: Fight): string {
  const [{ hitPoints }, damage] = [figure, damageOf(figure, fight)];
  if (hitPoints !== undefined) return `${printed(hitPoints - damage)}/${printed(hitPoints)}`;
  return damage > 0 ? printed(-damage) : t('Unhurt');
}

export function conditionLabel({ name, rounds }: Condition): string {
  return rounds === undefined ? name : `${name} (${rounds})`;
}
