import { siteUrl } from '../client/root.ts';

/** Milliseconds after loading before anything is saved, so that a first search has the connection to itself. */
const calm = 2000;

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const line = document.querySelector<HTMLElement>('.offline')!;
const [button, note] = line.children as unknown as [HTMLButtonElement, HTMLElement];

function show({ state, left }: { state: 'idle' | 'saving' | 'failed'; left: number }): void {
  const size = left < 1e6 ? `${Math.ceil(left / 1e3)} kB` : `${(left / 1e6).toFixed(1)} MB`;
  line.hidden = false;
  button.hidden = !left;
  button.textContent = state === 'saving' ? `Saving, ${size} to go` : `Save the rest for offline (${size})`;
  note.textContent =
    state === 'failed'
      ? 'Saving stopped. Check your connection and free space.'
      : left
        ? ''
        : 'The whole site is saved on this device.';
}

async function start(workers: ServiceWorkerContainer): Promise<void> {
  const tell = async (message: string): Promise<void> => (await workers.ready).active?.postMessage(message);
  workers.onmessage = ({ data }) => show(data);
  workers.oncontrollerchange = () => tell('measure');
  button.onclick = () => tell('save');
  const registration = await workers.register(siteUrl('/sw.js'));
  if (!registration.active) return;
  await tell('measure');
  await registration.update();
}

if (import.meta.env.MODE === 'development') {
  // In the live preview, a worker left on this port by `preview` would save the GM's pages.
  void workers?.getRegistration().then((registration) => registration?.unregister());
} else if (workers) {
  // Without a network, or where workers are forbidden, there is nothing to update and nothing to report.
  addEventListener('load', () =>
    setTimeout(() => start(workers).catch(() => {}), workers.controller ? 0 : calm),
  );
}
