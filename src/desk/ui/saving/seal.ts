import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { key } from '../key.ts';

// Any page on this host can read and forge cookies, whatever its port, so what goes into one is sealed with the desk's
// key. The platform's own ciphers won't do: they are asynchronous, and a closing tab doesn't wait.
const cipher = (): ReturnType<typeof xchacha20poly1305> => managedNonce(xchacha20poly1305)(strToU8(key));

export function seal(value: unknown): string {
  return btoa(strFromU8(cipher().encrypt(deflateSync(strToU8(JSON.stringify(value)))), true));
}

/** Nothing if it is damaged, or isn't this desk's. */
export function unseal<Value>(sealed: string): Value | undefined {
  try {
    return JSON.parse(strFromU8(inflateSync(cipher().decrypt(strToU8(atob(sealed), true)))));
  } catch {
    return undefined;
  }
}
