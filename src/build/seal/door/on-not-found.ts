import { notedReader, reopenThroughDoor } from '../../../base/reader-note.ts';

// What a public site's 404 page runs, since the page that was asked for may be a reader's own.

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

void workers?.getRegistration().then((found) => {
  if (found && !workers.controller && notedReader(found.scope)) reopenThroughDoor(found.scope);
});
