import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { lookup } from 'mrmime';
import { startThread } from '../../base/threads.ts';
import type { CatalogueEntry } from '../catalogue.ts';
import { nameOfFile } from '../offline/inventory.ts';
import type { Content } from './contents.ts';
import { isPacked, type SealedFile } from './format.ts';
import { sealBatch, type SealedPiece, type Target } from './sealer.ts';

/** Fewer bytes than this are sealed sooner than a thread starts. */
export const bytesPerThread = 10_000_000;
const mostThreads = 4;

export interface SealedFiles {
  entryOf(file: Content): SealedFile;
  written: CatalogueEntry[];
}

/** Seals each content once, under however many names and for however many readers it comes. */
export async function sealFiles(target: Target, files: Content[]): Promise<SealedFiles> {
  const distinct = [...new Map(files.map((file) => [identityOf(file), file])).values()];
  const size = distinct.reduce((sum, { size }) => sum + size, 0);
  const threads = Math.min(Math.floor(size / bytesPerThread), availableParallelism(), mostThreads);
  // Dealt out by size, so that the shares are even.
  distinct.sort((a, b) => b.size - a.size);
  const shares = Map.groupBy(distinct, (_, index) => index % Math.max(threads, 1));
  const piecesOf = new Map<string, SealedPiece[]>();
  const outcomes = await Promise.allSettled(
    shares.values().map(async (share) => {
      const batch = share.map(({ source, path }) => ({ source, type: typeOf(path) }));
      const sealed = await (threads > 0 ? inThread : sealBatch)(target, batch);
      for (const [index, file] of share.entries()) piecesOf.set(identityOf(file), sealed[index]!);
    }),
  );
  // A failure waits for the other threads, so that none writes in a folder that is being removed.
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return {
    entryOf(file) {
      const keys = piecesOf.get(identityOf(file))!.map(({ key }) => key);
      return [nameOfFile(file.path), typeOf(file.path), file.size, keys];
    },
    written: [...piecesOf.values()].flat().map(({ written }) => written),
  };
}

async function inThread(...workerData: Parameters<typeof sealBatch>): Promise<SealedPiece[][]> {
  const [sealed] = await once(startThread('sealer-thread', import.meta.url, { workerData }), 'message');
  return sealed;
}

function identityOf({ path, sha256 }: Content): string {
  return `${sha256} ${isPacked(typeOf(path))}`;
}

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
