// What a key stands for, and how what it sealed is opened. The build and the service worker both run this.

/** Keys and names are in hexadecimal. */
export type Hex = string;

export type Bytes = Uint8Array<ArrayBuffer>;

/** Sealed bytes are a nonce of this length, and then the content under AES-GCM. */
export const nonceLength = 12;

export function toHex(bytes: ArrayBuffer | Bytes): Hex {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function fromHex(hex: Hex): Bytes {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** All that comes from one key. No part says anything of the key, or of another part. */
export interface Derived {
  /** What the host knows the thing by that the key opens. */
  name: Hex;
  cipherKey: Bytes;
  nonceKey: Bytes;
}

const info = new TextEncoder().encode('questcrier seal');

/** One run of HKDF with SHA-256, cut in three. */
export async function derive(key: Hex): Promise<Derived> {
  const material = await crypto.subtle.importKey('raw', fromHex(key), 'HKDF', false, ['deriveBits']);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
  const bytes = new Uint8Array(await crypto.subtle.deriveBits(hkdf, material, 76 * 8));
  return { cipherKey: bytes.slice(0, 32), nonceKey: bytes.slice(32, 64), name: toHex(bytes.slice(64)) };
}

/** Nothing if these bytes were changed, or were sealed with another key. */
export async function unseal({ cipherKey }: Derived, sealed: Bytes): Promise<Bytes | undefined> {
  const [iv, body] = [sealed.subarray(0, nonceLength), sealed.subarray(nonceLength)];
  const key = await crypto.subtle.importKey('raw', cipherKey, 'AES-GCM', false, ['decrypt']);
  return crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, body).then(
    (content) => new Uint8Array(content),
    () => undefined,
  );
}
