import { planReaderChange, type ReaderChange } from '../authoring/readers/change-reader.ts';
import { saveEdits } from '../authoring/save-edits.ts';
import { readKeys } from '../build/seal/keys.ts';
import { readCampaign } from '../edition/index.ts';
import { moveKey } from './key-file.ts';

/** Adds, renames or removes a reader in the settings, the pages and the key file. A renamed one keeps their link. */
export async function changeReader(root: string, asked: ReaderChange): Promise<void> {
  const { edits, from, to } = await planReaderChange(readCampaign(root), asked);
  // A damaged key file is refused before anything has changed.
  readKeys(root);
  saveEdits(root, edits);
  moveKey(root, from, to);
}
