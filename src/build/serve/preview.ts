import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileNameOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import { Refusal } from '../../base/problems.ts';
import { addSlash, send, serveLoopback } from './loopback.ts';

/** Serves a built site as a plain host would, and returns its URL. A new build shows at once. */
export function preview(folder: string, port?: number): Promise<string> {
  const isFile = (address: string): boolean => {
    const path = join(folder, fileNameOf(address));
    return existsSync(path) && statSync(path).isFile();
  };
  if (!isFile('/')) throw new Refusal(`There is no site in ${folder} yet. Run "npx questcrier build" first.`);

  return serveLoopback(
    async (address, request, response) => {
      if (!isFile(address) && isFile(`${address}/`)) return addSlash(request, response);
      const [status, shown] = isFile(address) ? [200, address] : [404, routes.notFound];
      send(response, status, shown, await readFile(join(folder, fileNameOf(shown))));
    },
    port,
    4322,
  );
}
