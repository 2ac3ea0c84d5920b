import { Refusal } from '../../base/problems.ts';
import {
  type Catalogue,
  type CatalogueEntry,
  catalogueName,
  parseCatalogue,
  sha256,
} from '../../build/catalogue.ts';

const patienceSeconds = 30;
const largestCatalogue = 64e6;

/** A published site, as its catalogue described it at one moment. */
export interface Source {
  url: URL;
  catalogue: Catalogue;
  catalogueBytes: Buffer;
}

/** Stops reading once it has more than `limit` bytes, and gives up on a host that falls silent. */
async function get(
  url: URL,
  limit: number,
  stop?: AbortSignal,
): Promise<{ response: Response; bytes: Buffer }> {
  const silence = new AbortController();
  const timer = setTimeout(
    () => silence.abort(new Error(`no answer for ${patienceSeconds} seconds`)),
    patienceSeconds * 1000,
  );
  try {
    const signal = AbortSignal.any(stop ? [silence.signal, stop] : [silence.signal]);
    const response = await fetch(url, { signal, cache: 'no-cache' });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
    return { response, bytes: Buffer.concat(chunks) };
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Refusal(`Could not fetch ${url.href} (${message || 'no connection'}).`);
  } finally {
    clearTimeout(timer);
  }
}

function catalogueUrl(given: string): URL {
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Refusal(
      'Give the whole address of a site, such as https://example.org/gazette/, with no password.',
    );
  }
  const file = ['/index.html', `/${catalogueName}`].find((name) => url.pathname.endsWith(name));
  url.pathname = url.pathname.slice(0, file ? -file.length : undefined).replace(/\/*$/, '/');
  return new URL(catalogueName, url);
}

export async function openSource(given: string): Promise<Source> {
  const url = catalogueUrl(given);
  const { response, bytes } = await get(url, largestCatalogue);
  const catalogue = response.ok ? parseCatalogue(bytes.toString()) : undefined;
  if (!catalogue) {
    const cause = response.ok ? 'is not the catalogue of a Questcrier site' : `answered ${response.status}`;
    throw new Refusal(`${url.href} ${cause}. Give the address of the site's front page.`);
  }
  return { url: new URL('.', response.url), catalogue, catalogueBytes: bytes };
}

/** Hosts read these themselves, and most don't serve them. */
const hostSettings = /(^|\/)\.|^(CNAME|_headers|_redirects)$/;

/** The verified content of a file, or nothing for a setting that the host keeps to itself. */
export async function fetchFile(
  source: Source,
  { path, size, sha256: expected }: CatalogueEntry,
  stop: AbortSignal,
): Promise<Buffer | undefined> {
  const url = new URL(path.split('/').map(encodeURIComponent).join('/'), source.url);
  const { response, bytes } = await get(url, size, stop);
  // The status comes second, since a host may send 404.html itself as "not found".
  if (bytes.length === size && sha256(bytes) === expected) return bytes;
  if (hostSettings.test(path) && [403, 404].includes(response.status)) return undefined;
  throw new Refusal(
    response.ok
      ? `${url.href} is not the file that the catalogue lists. The site may be being updated: try again in a few minutes.`
      : `${url.href} answered ${response.status}.`,
  );
}
