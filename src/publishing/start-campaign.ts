import { init } from '../authoring/init.ts';
import { newId, readRecord, updateRecord } from './deploy/record.ts';

/** Writes a new campaign's files, with the id by which a host's copy is known for its own. Gives the files that were kept. */
export function startCampaign(root: string, beginning: Parameters<typeof init>[1]): string[] {
  const kept = init(root, beginning);
  if (!readRecord(root).id) updateRecord(root, { id: newId() });
  return kept;
}
