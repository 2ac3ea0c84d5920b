import { api, json } from '../api.ts';
import { onEvent } from '../events.ts';
import { Autosave } from './autosave.ts';
import { addDocument, documents, holdDocuments } from './document.ts';
import { followDesk } from './follow-desk.ts';
import { findUnsaved, forgetUnsaved } from './unsaved.ts';

/** Saves what earlier tabs couldn't, and from then on keeps this tab's documents in step with the disk. */
export function startSaving(): void {
  const all = (): Autosave[] => [...documents.values()];
  const isAllKept = (): boolean =>
    all().every((each) => (each.keep(), each.isSaved || each.isKeptEverywhere));
  const leave = (): void => all().forEach((each) => each.leave());

  holdDocuments(recover());
  followDesk(isAllKept);
  onEvent((event) => {
    if (event.type === 'connected') for (const each of all()) each.syncSoon();
    if (event.type === 'changed') for (const file of event.files) documents.get(file)?.syncSoon();
  });
  addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  addEventListener('beforeunload', (event) => isAllKept() || event.preventDefault());
}

async function recover(): Promise<void> {
  for (const typing of await findUnsaved()) {
    const outcome = await json(api.pages.text.$put({ json: typing })).catch(() => undefined);
    if (outcome?.state !== 'saved') {
      // A second unsaved text for one file waits for the next tab.
      if (documents.has(typing.file)) continue;
      await addDocument(new Autosave(typing.file, typing.base, typing.text)).sync();
    }
    forgetUnsaved(typing.writer);
  }
}
