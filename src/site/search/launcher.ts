// This runs on every page, so it only opens the dialog. The rest loads at the first sign that it is wanted.
import { t } from '../../language/browser.ts';
import { downloadEarly, downloadLikelyPart, savesData } from './download.ts';

const form = document.querySelector<HTMLFormElement>('.search-form')!;
const dialog = form.closest('dialog');
const button = document.querySelector<HTMLElement>('[data-search]')!;
let panel: Promise<unknown> | undefined;

function load(): void {
  downloadEarly();
  // The last has a file of its own, which would cost a round trip if asked for only when needed.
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

/** Follows an address that holds a result's answer, or a search: a shared link, a reload, or Back from a result. */
function resume(): void {
  if (location.hash.startsWith('#at=')) void import('./land/land.ts').then(({ land }) => land());
  if (dialog?.open === false && location.hash.startsWith('#q=')) open();
}

button.onpointerdown = button.onpointerenter = load;
button.onclick = (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) open(event);
};
// The panel replaces this when it comes.
form.oninput = () => downloadLikelyPart(form.q.value);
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
