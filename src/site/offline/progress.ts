import type { Status } from '../../base/offline-messages.ts';
import { t } from '../../language/browser.ts';

const line = document.querySelector<HTMLElement>('.offline')!;
const note = line.querySelector('span')!;
export const button = line.querySelector('button')!;

function sizeOf(bytes: number): string {
  if (bytes < 1e6) return t('{size} kB', { size: Math.ceil(bytes / 1e3) });
  return t('{size} MB', { size: (bytes / 1e6).toFixed(1).replace('.', t.decimal) });
}

function buttonText({ state, unsaved, toGo, isBehind }: Status): string {
  if (state === 'saving') return t('Saving, {size} to go', { size: sizeOf(toGo) });
  if (state === 'no-room' && isBehind) return t('Delete the older copy to make room');
  return unsaved ? t('Save the rest for offline ({size})', { size: sizeOf(unsaved) }) : '';
}

function noteText({ state, unsaved, toGo, isBehind }: Status): string {
  const kept = isBehind ? ` ${t('This device still has the older edition.')}` : '';
  if (state === 'done') return unsaved ? '' : t('The whole site is saved on this device.');
  if (state === 'no-room') return t('Saving stopped, as this device has no room.') + kept;
  if (state === 'wrong-files')
    return t('Saving stopped, as the site’s host lacks some of its files just now.') + kept;
  if (state !== 'no-connection' && state !== 'no-site') return '';
  return toGo
    ? t('Saving stopped, and will go on when there is a connection.') + kept
    : t('The site can’t be reached just now.');
}

/** Screen readers announce a live region's text each time that it is set. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The line at the foot of the page. */
export function showProgress(status: Status): void {
  if (status.state === 'checking') return;
  line.hidden = false;
  setText(button, buttonText(status));
  button.hidden = !button.textContent;
  button.disabled = status.state === 'saving';
  setText(note, noteText(status));
}
