import { t } from '../../language/browser.ts';

// Dice within a link, a summary or a heading stay as they are: those already do, or are, something.
const rollable = 'span.dice:not(:is(a, summary, h2, h3, h4, h5, h6) *)';
for (const dice of document.querySelectorAll<HTMLElement>(rollable)) {
  dice.setAttribute('role', 'button');
  dice.title = t('Roll');
  dice.tabIndex = 0;
  dice.onclick = async () => (await import('./roll.ts')).roll(dice);
  dice.onkeydown = (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    dice.click();
  };
}
