// This runs on every page, so it only decides when the rest should load.

/** Milliseconds after loading before anything is saved, so that a first search has the connection to itself. */
const calm = 2000;

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

function start(): void {
  // Without a network, or where workers are forbidden, there is nothing to update and nothing to report.
  import('./connect.ts').then(({ connect }) => connect()).catch(() => {});
}

if (import.meta.env.MODE === 'development') {
  // In the live preview, a worker left on this port by `preview` would save the GM's pages.
  void workers?.getRegistration().then((registration) => registration?.unregister());
} else if (workers?.controller) {
  start();
} else if (workers) {
  addEventListener('load', () => setTimeout(start, calm));
}
