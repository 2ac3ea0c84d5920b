// This runs on every page, so the rest loads only once there is a service worker to talk to.
import * as routes from '../../base/routes.ts';
import { siteUrl } from '../client/root.ts';

/** Milliseconds after loading before anything is saved, so that a first search has the connection to itself. */
const calm = 2000;

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

function register(): void {
  // Without a network, or where workers are forbidden, there is nothing to update and nothing to report.
  workers!
    .register(siteUrl(routes.worker))
    .then((registration) => registration.active && registration.update())
    .catch(() => {});
}

if (import.meta.env.MODE === 'development') {
  // In the live preview, a worker left on this port by `preview` would save the GM's pages.
  void workers?.getRegistration().then((registration) => registration?.unregister());
} else if (workers) {
  addEventListener('load', () => setTimeout(register, workers.controller ? 0 : calm));
  workers.ready.then(async ({ active }) => (await import('./connect.ts')).connect(active)).catch(() => {});
}
