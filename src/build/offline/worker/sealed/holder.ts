import type { Hex } from '../../../seal/cipher.ts';
import { listKeyFor, listsName, listType, type Lists, type ReaderList } from '../../../seal/format.ts';
import { pointerName } from '../../inventory.ts';
import { download } from '../download.ts';
import { root } from '../files.ts';
import { prefix } from '../store.ts';
import { fetchPiece } from './pieces.ts';

/** The reader whose key this device holds. */
export interface Holder {
  key: Hex;
  isPrivate: boolean;
  /** These two are missing if the key no longer opens the site. It is kept, in case that was the GM's slip. */
  listKey?: Hex;
  list?: ReaderList;
}

const cacheName = `${prefix}:reader`;
const record = `${root.href}?reader=1`;

let current: Promise<Holder | undefined> | undefined;
let refreshing: Promise<Holder | undefined> | undefined;
let clearCopies: () => Promise<void>;

/** `clear` deletes the saved copies, which are one reader's. */
export function onChangeOfHands(clear: () => Promise<void>): void {
  clearCopies = clear;
}

export function getHolder(): Promise<Holder | undefined> {
  return (current ??= caches
    .match(record, { cacheName })
    .then((response) => response?.json())
    .catch(() => (current = undefined)));
}

export async function setHolder(next: Holder | undefined): Promise<void> {
  const before = await getHolder();
  current = Promise.resolve(next);
  if (!next || before?.key !== next.key || !before.list !== !next.list) await clearCopies();
  if ((await current) !== next) return;
  if (!next) return void (await caches.delete(cacheName));
  // A full device can still read, and keeps the key that it has stored.
  await (await caches.open(cacheName)).put(record, new Response(JSON.stringify(next))).catch(() => {});
}

async function fetchJson(name: string): Promise<Record<string, unknown> | undefined> {
  return (await download(name, 'fresh')).json().catch(() => undefined);
}

export async function fetchLists(): Promise<Lists> {
  const found = await fetchJson(listsName);
  if (found?.['lists']) return found as unknown as Lists;
  // A host that is down answers for neither, and must not pass for a site that has done with readers.
  if ((await fetchJson(pointerName))?.['revision']) return { isPrivate: false, lists: {} };
  throw new TypeError('The host has no site here.');
}

/** What a key opens today. That is the very same `known` if nothing has changed. */
export async function lookUp(key: Hex, known?: Holder): Promise<Holder> {
  const lists = await fetchLists();
  const [{ isPrivate }, listKey] = [lists, await listKeyFor(key, lists)];
  if (known && known.listKey === listKey && known.isPrivate === isPrivate) return known;
  const list = listKey && JSON.parse(new TextDecoder().decode(await fetchPiece(listKey, listType)));
  return { key, isPrivate, listKey, list };
}

/** Asks the host for the holder's newest list. */
export function refreshHolder(): Promise<Holder | undefined> {
  return (refreshing ??= refresh().finally(() => (refreshing = undefined)));
}

async function refresh(): Promise<Holder | undefined> {
  const known = await getHolder();
  const found = known && (await lookUp(known.key, known));
  // Meanwhile the key may have been forgotten or replaced.
  if (found !== known && (await getHolder()) === known) await setHolder(found);
  return getHolder();
}
