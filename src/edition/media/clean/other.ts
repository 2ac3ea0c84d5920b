import { Refusal } from '../../../base/problems.ts';

/** How Word, Excel and PowerPoint files from before 2007 begin. They name their author in several places. */
const oldOfficeStart = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** A person's name in RTF and in PostScript, and the contents of an XMP packet. Spaces can stand in for each. */
const erasable =
  /(?<=\{\\(?:\*\\)?(?:author|operator|manager|company|atnauthor) )[^{}]{1,400}|(?<=^%%For:).*|(?<=<x:xmpmeta[^<>]{0,400}>)[^]*?(?=<\/x:xmpmeta>|$(?![^]))/gm;

/** A place or a person, as XMP, EXIF, PDF, QuickTime, AVI, ID3 and Windows Media record them. */
const signs =
  /<dc:creator>|exif:GPSL|Exif\0\0(?:II\*\0|MM\0\*)|\/Author\s*[(<][^)>]|\xa9(?:xyz|ART)\0[^]{3}(?:data|[+-]\d)|location\.ISO6709|IART[^]\0\0\0|TPE1\0\0[^]{2}\0\0|A\0u\0t\0h\0o\0r\0\0\0/;

/** Cleans a file that no library here can rewrite, as far as that can be done in place, or refuses it. */
export function cleanOther(bytes: Buffer): Buffer {
  if (bytes.subarray(0, 8).equals(oldOfficeStart) && bytes.includes('SummaryInformation', 0, 'utf16le')) {
    throw new Refusal(
      'is in an old Office format, which names its author. Save it as .docx, .xlsx, .pptx or PDF',
    );
  }
  const text = bytes.toString('latin1');
  // Spaces do no harm in RTF, PostScript, PDF and Photoshop files. Elsewhere they could break a checksum.
  const isErasable = /^(\{\\rtf|%!|%PDF|8BPS|\xc5\xd0\xd3\xc6)/.test(text);
  // Plain text has no metadata, and may well quote some.
  if (!isErasable && !text.includes('\0')) return bytes;
  const cleaned = isErasable ? text.replace(erasable, (found) => ' '.repeat(found.length)) : text;
  if (!signs.test(cleaned)) return isErasable ? Buffer.from(cleaned, 'latin1') : bytes;
  throw new Refusal(
    "says who made it or where, which can't be taken out of this file. Export it as a JPEG, PDF, MP3 or MP4",
  );
}
