import { derive, type Bytes, type Hex } from '../../../seal/cipher.ts';
import { BrokenSeal, openPiece, pieceName, pieceSize, type SealedFile } from '../../../seal/format.ts';
import { download, sources } from '../download.ts';

/** The content of one piece. Whatever the host sends that this key doesn't open is refused. */
export async function fetchPiece(pieceKey: Hex, type: string, priority?: RequestPriority): Promise<Bytes> {
  const key = await derive(pieceKey);
  const name = pieceName(key);
  for (const source of sources) {
    const sealed = await (await download(name, source, priority)).arrayBuffer();
    const content = await openPiece(key, type, new Uint8Array(sealed));
    if (content) return content;
  }
  throw new BrokenSeal(name);
}

/** The bytes that a Range header asks for, up to but not including `end`. Nothing if it asks for no one range. */
function rangeOf(header: string | null | undefined, size: number): [start: number, end: number] | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (first) return [Number(first), last ? Math.min(Number(last) + 1, size) : size];
  return last ? [Math.max(size - Number(last), 0), size] : undefined;
}

/** A file, or the range of it that was asked for. For a page's request, later pieces are fetched as they are wanted. */
export async function responseOf(
  [, type, size, keys]: SealedFile,
  { request, priority, status }: { request?: Request; priority?: RequestPriority; status?: number },
): Promise<Response> {
  const range = status ? undefined : rangeOf(request?.headers.get('Range'), size);
  const [start, end] = range ?? [0, size];
  if (range && start >= end)
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });

  let at = start;
  async function next(): Promise<Bytes> {
    const index = Math.floor(at / pieceSize);
    const piece = await fetchPiece(keys[index]!, type, priority);
    const part = piece.subarray(at - index * pieceSize, end - index * pieceSize);
    at += part.length;
    return part;
  }
  const parts: Bytes[] = [];
  while (at < end && !(request && parts[0])) parts.push(await next());
  const body =
    at >= end
      ? new Blob(parts, { type })
      : new ReadableStream<Bytes>({
          start: (stream) => stream.enqueue(parts[0]!),
          pull: async (stream) => (at < end ? stream.enqueue(await next()) : stream.close()),
        });
  const headers = {
    'Content-Type': type,
    'Content-Length': String(end - start),
    'Accept-Ranges': 'bytes',
    ...(range && { 'Content-Range': `bytes ${start}-${end - 1}/${size}` }),
  };
  return new Response(body, { status: status ?? (range ? 206 : 200), headers });
}
