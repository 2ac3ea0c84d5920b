import { readDice } from '../../formula/dice-notation.ts';
import { throwDice } from '../../formula/dice-throw.ts';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { make } from '../client/dom.ts';
import { describeThrow } from './describe.ts';
import { floorAfter } from './floor.ts';
import styles from './slip.css?inline';

let slip: HTMLElement | undefined;

document.head.append(make('style', {}, styles));
document.addEventListener('pointerdown', () => slip?.remove());
document.addEventListener('keydown', ({ key }) => key === 'Escape' && slip?.remove());

/** The rest of the paragraph, item or cell. */
function wordsAfter(dice: HTMLElement): string {
  const rest = new Range();
  rest.selectNodeContents(dice.closest('p, li, td, th, dd, figcaption') ?? dice);
  rest.setStartAfter(dice);
  return rest.toString();
}

/** Shows a throw on a slip at the foot of the screen, so that the text stays where it is. */
export function roll(dice: HTMLElement): void {
  const written = dice.textContent;
  const sum = readDice(written);
  if (!sum) return;
  const { total, faces } = throwDice(sum);
  const least = floorAfter(wordsAfter(dice)) ?? total;
  const result = String(Math.max(total, least)).replace('-', '−');
  const working = [describeThrow(sum, faces), total < least && t('raised to {least}', { least })]
    .filter(Boolean)
    .join(', ');
  slip?.remove();
  slip = make(
    'div',
    { className: 'dice-slip no-print', ariaHidden: 'true' },
    make('b', {}, result),
    make('span', {}, make('strong', {}, written), working),
  );
  document.body.append(slip);
  announce(t('{dice} rolled {result}', { dice: written, result }) + (working && `: ${working}`));
}
