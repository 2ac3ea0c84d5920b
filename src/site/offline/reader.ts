import { askWorker, type DoorAnswer, type Status } from '../../base/offline-messages.ts';
import { notedReader, noteReader, reopenThroughDoor } from '../../base/reader-note.ts';
import * as routes from '../../base/routes.ts';
import { t } from '../../language/browser.ts';
import { make } from '../client/dom.ts';
import { siteUrl } from '../client/root.ts';
import { saveThroughWorker } from './downloads.ts';

// What a page shows on a device that has a reader's key. No other device runs this.

const root = siteUrl(routes.front);
/** Whose edition this page is from, as far as it knows. */
let shown = notedReader(root);
let line: HTMLElement | undefined;
let patientUntil = 0;

addEventListener('click', saveThroughWorker);
addEventListener('beforeunload', () => void (patientUntil = Date.now() + 10_000));
addEventListener('pagehide', () => (patientUntil = 0));
// Back may show a page as it was left, after its edition has been forgotten.
addEventListener(
  'pageshow',
  (event) => (event as PageTransitionEvent).persisted && notedReader(root) !== shown && leave(),
);

// So may another tab.
addEventListener('storage', () => shown && notedReader(root) !== shown && leave());

function leave(): void {
  document.body.hidden = true;
  // A reload would cancel the way to another page.
  setTimeout(() => location.reload(), Math.max(patientUntil - Date.now(), 0));
}

export function showReader({ reader, isShutOut }: Status, worker: ServiceWorker): void {
  if (reader && !navigator.serviceWorker.controller) return reopenThroughDoor(root);
  noteReader(root, reader);
  if (shown && shown !== reader) return leave();
  shown = reader;
  if (line || !(reader ?? isShutOut)) return;

  const button = make('button', { type: 'button' }, reader ? t('Forget it on this device') : t('Dismiss'));
  button.onclick = async () => {
    const question = t('Remove your link and all that is saved of your edition from this device?');
    if (reader && !confirm(question)) return;
    const answer = await askWorker<DoorAnswer>(worker, { door: 'forget' }, 30_000);
    if (answer?.outcome !== 'no-key') return alert(t('That didn’t work. Try again.'));
    noteReader(root, undefined);
    if (reader) location.replace(root);
    else line?.remove();
  };
  const text = reader
    ? t('This is the edition for {reader}.', { reader })
    : t('Your link no longer works, so this is everyone’s edition. Ask your GM for a new one.');
  line = make('p', { className: `reader no-print ${reader ? '' : 'notice'}` }, `${text} `, button);
  if (reader) document.querySelector('.offline')!.before(line);
  else document.querySelector('main')!.prepend(line);
}
