import { readDice, throwDice } from '../../formula/dice-notation.ts';
import { announce } from '../client/announce.ts';
import { make } from '../client/dom.ts';
import { describeThrow } from './describe.ts';
import styles from './slip.css?inline';

let slip: HTMLElement | undefined;

document.head.append(make('style', {}, styles));
document.addEventListener('pointerdown', () => slip?.remove());
document.addEventListener('keydown', ({ key }) => key === 'Escape' && slip?.remove());

/** Shows a throw on a slip at the foot of the screen, so that the text stays where it is. */
export function roll(dice: HTMLElement): void {
  const written = dice.textContent;
  const sum = readDice(written);
  if (!sum) return;
  const { total, faces } = throwDice(sum);
  const result = String(total).replace('-', '−');
  const working = describeThrow(sum, faces);
  slip?.remove();
  slip = make(
    'div',
    { className: 'dice-slip no-print', ariaHidden: 'true' },
    make('b', {}, result),
    make('span', {}, make('strong', {}, written), working),
  );
  document.body.append(slip);
  announce(`${written} rolled ${result}${working && `: ${working}`}`);
}
