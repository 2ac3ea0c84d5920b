// All the cryptography of a sealed site. The build and the service worker both run this, on Web Crypto.

/** Keys and names are in hexadecimal. */
export type Hex = string;

export type Bytes = Uint8Array<ArrayBuffer>;

const nonceLength = 12;

export function toHex(bytes: ArrayBuffer | Bytes): Hex {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function fromHex(hex: Hex): Bytes {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** HKDF with SHA-256. Without `key`, what it gives for one purpose says nothing of the key or of another purpose's. */
export async function derive(key: Hex, purpose: string, length: number): Promise<Bytes> {
  const material = await crypto.subtle.importKey('raw', fromHex(key), 'HKDF', false, ['deriveBits']);
  const info = new TextEncoder().encode(`questcrier ${purpose}`);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
  return new Uint8Array(await crypto.subtle.deriveBits(hkdf, material, length * 8));
}

async function keyedHash(key: Hex, purpose: string, content: Bytes, length: number): Promise<Bytes> {
  return derive(key, `${purpose} ${toHex(await crypto.subtle.digest('SHA-256', content))}`, length);
}

/** The same content has the same key in every build and for every reader, and no other content has it. */
export async function contentKey(secret: Hex, content: Bytes): Promise<Hex> {
  return toHex(await keyedHash(secret, 'content', content, 16));
}

/** What the host knows the thing by that this key opens. */
export async function nameFor(key: Hex): Promise<Hex> {
  return toHex(await derive(key, 'name', 12));
}

async function cipherKey(key: Hex): Promise<CryptoKey> {
  const bytes = await derive(key, 'cipher', 32);
  return crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

/**
 * A nonce, and then the content under AES-GCM. The nonce is a keyed hash of the content, so a build repeats itself,
 * and yet a reader's key, which seals something new at each build, never meets one nonce with two texts.
 */
export async function seal(key: Hex, content: Bytes): Promise<Bytes> {
  const iv = await keyedHash(key, 'nonce', content, nonceLength);
  const body = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await cipherKey(key), content);
  const sealed = new Uint8Array(nonceLength + body.byteLength);
  sealed.set(iv);
  sealed.set(new Uint8Array(body), nonceLength);
  return sealed;
}

/** Nothing if these bytes were changed, or were sealed with another key. */
export async function unseal(key: Hex, sealed: Bytes): Promise<Bytes | undefined> {
  const [iv, body] = [sealed.subarray(0, nonceLength), sealed.subarray(nonceLength)];
  return crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await cipherKey(key), body).then(
    (content) => new Uint8Array(content),
    () => undefined,
  );
}
