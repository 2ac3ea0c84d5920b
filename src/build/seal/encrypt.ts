import { createCipheriv, createHmac } from 'node:crypto';
import { nonceLength, type Bytes, type Derived, type Hex } from './cipher.ts';

// The cryptography that only a build does. It is Node's own, which is several times quicker here than Web Crypto.

/** HMAC with SHA-256. */
function keyedHash(key: Bytes, purpose: string, content: Bytes | string, length: number): Buffer {
  return createHmac('sha256', key)
    .update(`questcrier ${purpose}\n`)
    .update(content)
    .digest()
    .subarray(0, length);
}

/** The same content has the same key in every build and for every reader, and no other content has it. */
export function contentKey(secret: Hex, content: Bytes): Hex {
  return keyedHash(Buffer.from(secret, 'hex'), 'content', content, 16).toString('hex');
}

/** Stands for a text, and tells nothing of it to anyone who lacks the secret. */
export function markFor(secret: Hex, text: string): Hex {
  return keyedHash(Buffer.from(secret, 'hex'), 'mark', text, 6).toString('hex');
}

/**
 * The nonce is a keyed hash of the content, so a build repeats itself, and yet a reader's key, which seals something
 * new at each build, never meets one nonce with two texts.
 */
export function seal({ cipherKey, nonceKey }: Derived, content: Bytes): Bytes {
  const nonce = keyedHash(nonceKey, 'nonce', content, nonceLength);
  const cipher = createCipheriv('aes-256-gcm', cipherKey, nonce);
  return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}
