// This runs on every page, so it only opens the dialog. The rest loads at the first sign that it is wanted.
import { t } from '../../language/browser.ts';
import { downloadEarly, savesData } from './download.ts';

const form = document.querySelector<HTMLFormElement>('.search-form')!;
const dialog = form.closest('dialog');
const button = document.querySelector<HTMLElement>('[data-search]')!;
let panel: Promise<unknown> | undefined;

function load(): void {
  downloadEarly();
  // The last has a file of its own. Left for the panel to ask for, it would cost another round trip.
  panel ??= Promise.all([import('./site-loader.ts'), import('./panel.ts'), import('../client/dom.ts')]).then(
    ([{ loaders }, { startPanel }]) => startPanel(form, loaders),
    () =>
      (form.querySelector('[role=status]')!.textContent = t(
        'Search could not be loaded. Reload to try again.',
      )),
  );
}

function open(event?: Event): void {
  event?.preventDefault();
  load();
  dialog?.showModal();
  form.q.focus();
  form.q.select();
}

/** Opens the dialog if the address holds a search: a shared link, a reload, or Back from a result. */
function resume(): void {
  if (dialog?.open === false && location.hash.startsWith('#q=')) open();
}

button.onpointerdown = button.onpointerenter = load;
button.onclick = (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) open(event);
};
form.querySelector('[data-close]')?.addEventListener('click', () => dialog?.close());
document.addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('input,textarea,select');
  if (event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping) open(event);
});
addEventListener('popstate', resume);
addEventListener('pageshow', (event: PageTransitionEvent) => event.persisted && resume());
if (dialog) resume();
else load();

// Only until the site is saved on the device, which would fetch the same files a moment later.
if (import.meta.env.MODE !== 'development' && !savesData() && !navigator.serviceWorker?.controller)
  addEventListener('load', downloadEarly);
