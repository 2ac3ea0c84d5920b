import { join } from 'node:path';
import { obtain } from '../../base/lazy.ts';
import { Refusal } from '../../base/problems.ts';
import { plainText } from '../../campaign/dialect/text.ts';
import type { EditionContext } from '../entry.ts';
import { describeAsset, describeDownload, type Asset } from '../media/asset.ts';
import { privateFileProblem } from '../media/private-files.ts';
import type { AssetUse } from '../model.ts';
import type { FileReference } from './check-references.ts';
import { isShown, type Linking } from './linking.ts';

/** Reads the files that the texts use, and reports any that is damaged or seems to be for the GM. */
export async function gatherAssets(
  context: EditionContext,
  wanted: FileReference[],
): Promise<{ assets: AssetUse[]; assetOf: Map<Linking, Asset> }> {
  const described = new Map<string, Promise<Asset>>();
  const outcomes = await Promise.allSettled(
    wanted.map(({ node, file }) => {
      const describe = isShown(node, file) ? describeAsset : describeDownload;
      return obtain(described, `${isShown(node, file)} ${file}`, () =>
        describe(join(context.campaign.root, file)),
      );
    }),
  );
  const assetOf = new Map<Linking, Asset>();
  const uses = new Map<Asset, AssetUse>();
  for (const [index, outcome] of outcomes.entries()) {
    const { node, entry, file } = wanted[index]!;
    if (outcome.status === 'rejected') {
      const message = outcome.reason instanceof Refusal ? outcome.reason.message : `${file} can't be read.`;
      context.report(entry.reading.placeAt(node.at), message, 'Replace the file, or take this out.');
      continue;
    }
    const asset = outcome.value;
    assetOf.set(node, asset);
    const { downloads } = obtain(uses, asset, () => ({ asset, downloads: [] }));
    if (!isShown(node, file) && downloads.at(-1)?.page !== entry.page) {
      downloads.push({ page: entry.page, label: plainText(node) || asset.name });
    }
  }

  const sound = new Set(wanted.flatMap(({ node, file }) => (assetOf.has(node) ? file : [])));
  for (const file of context.audience === 'gm' ? [] : sound) {
    const found = await privateFileProblem(context.campaign.root, file);
    if (found) context.report(found, found.message, found.fix);
  }
  return { assets: [...uses.values()], assetOf };
}
