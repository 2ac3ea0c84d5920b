import { createHmac } from 'node:crypto';
import { isSameSecret, type Gate } from '../build/serve/gate.ts';
import { newKey } from './record.ts';

/**
 * Who may have what. A browser sends a cookie to every port of a host, so no cookie opens the API: that takes the
 * key itself, which only the desk's own origin holds.
 */
export interface Access {
  isKey(given: string | undefined): boolean;
  /** Whether a request names this desk as its host, and wasn't made by a page of any other origin. */
  isOwn(host: string | undefined, origin: string | undefined): boolean;
  /** The cookie that lets a tab be reloaded. It opens the interface's code, which holds nothing of the campaign. */
  codeCookie: { name: string; value: string };
  /** Its cookie opens the preview for reading, until the desk stops. */
  previewGate: Gate;
}

export function makeAccess(key: string, port: number): Access {
  const derive = (purpose: string): string => createHmac('sha256', key).update(purpose).digest('base64url');
  const id = derive('name').slice(0, 8);
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
  return {
    isKey: (given) => isSameSecret(given, key),
    isOwn: (host = '', origin = `http://${host}`) => hosts.includes(host) && origin === `http://${host}`,
    codeCookie: { name: `desk-${id}`, value: derive('code') },
    previewGate: {
      cookie: { name: `preview-${id}`, value: newKey() },
      framedBy: hosts.map((host) => `http://${host}`),
    },
  };
}
