import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { make } from '../client/dom.ts';
import styles from './slip.css?inline';
import { throwInText } from './throw-in-text.ts';

let slip: HTMLElement | undefined;

document.head.append(make('style', {}, styles));
document.addEventListener('pointerdown', () => slip?.remove());
document.addEventListener('keydown', ({ key }) => key === 'Escape' && slip?.remove());

/** Shows a throw on a slip at the foot of the screen, so that the text stays where it is. */
export function roll(dice: HTMLElement): void {
  const written = dice.textContent;
  const thrown = throwInText(dice);
  if (!thrown) return;
  const { result, working } = thrown;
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
