import { Refusal } from '../../../base/problems.ts';
import { isCameraFile, isPicture, isZip } from '../file-types.ts';
import { cleanOther } from './other.ts';

const recording = /\.(mp[34]|m4[abv]|mov|qt|3g[p2]|webm|weba|mk[av]|og[agv]|opus|wav|flac|aac)$/i;

/**
 * A file without what says who made it and where. One that has nothing of the kind comes back as the same object.
 * Where that can't be taken out, it throws a `Refusal` whose message continues the file's name.
 */
export async function cleanFile(name: string, bytes: Buffer): Promise<Buffer> {
  const cleaned = await cleanByKind(name, bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    if (/\.svg$/i.test(name) && bytes.includes('<'))
      throw new Refusal('is a damaged SVG. Open it and save it again');
    // No library can read it, so all that is left is to search its bytes.
    return cleanOther(bytes);
  });
  return cleaned.equals(bytes) ? bytes : cleaned;
}

/** Each library is loaded only when a file needs it. */
async function cleanByKind(name: string, bytes: Buffer): Promise<Buffer> {
  const start = bytes.toString('latin1', 0, 1024);
  if (isCameraFile(name)) {
    throw new Refusal("is in a camera's own format, which may say where it was taken. Save it as a JPEG");
  }
  if (isZip(bytes)) return (await import('./zip.ts')).cleanZip(bytes, cleanFile);
  if (/^\s*%PDF-/.test(start) || /\.pdf$/i.test(name)) return (await import('./pdf.ts')).cleanPdf(bytes);
  if (/\.svg$/i.test(name)) return (await import('../svg/index.ts')).cleanPublicSvg(bytes);
  if (isPicture(name) || /^(\xff\xd8\xff|\x89PNG|RIFF[^]{4}WEBP)/.test(start))
    return (await import('../raster.ts')).withoutMetadataIfAny(bytes);
  if (recording.test(name)) return (await import('./recording.ts')).cleanRecording(bytes);
  return cleanOther(bytes);
}
