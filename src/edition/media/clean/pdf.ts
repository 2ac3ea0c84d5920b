import {
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFStream,
} from '@cantoo/pdf-lib';
import { Refusal } from '../../../base/problems.ts';
import { bareJpeg } from './picture-chunks.ts';

const key = PDFName.of;

/** The author, XMP packets, and an editor's own copy of the document. */
const privateKeys = ['Author', 'Metadata', 'PieceInfo'].map((name) => key(name));
/** What may stay of the document's properties. Programs add others, such as the company or the sender's address. */
const harmlessInfo = /^\/(Title|Subject|Keywords|Creator|Producer|CreationDate|ModDate|Trapped|PTEX\..*)$/;

/** A PDF without its author, its annotators' names, its photographs' metadata and its earlier revisions. */
export async function cleanPdf(bytes: Buffer): Promise<Buffer> {
  const pdf = await PDFDocument.load(bytes, {
    updateMetadata: false,
    ignoreEncryption: true,
    throwOnInvalidObject: true,
  });
  const { context } = pdf;
  if (pdf.isEncrypted) {
    if (!/\/(Author|Metadata)\b/.test(bytes.toString('latin1'))) return bytes;
    throw new Refusal("is a locked PDF, so its author's name can't be taken out. Print it to a new PDF");
  }
  if (pdf.getPageCount() === 0) throw new Error('The PDF could not be read.');
  let changed = bytes.includes('/Author');
  const drop = (dictionary: PDFDict, name: PDFName): void => {
    if (dictionary.delete(name)) changed = true;
  };
  const info = context.lookup(context.trailerInfo.Info);
  if (info instanceof PDFDict)
    for (const name of info.keys()) if (!harmlessInfo.test(name.asString())) drop(info, name);

  const inUse = walk(context, (dictionary) => {
    for (const name of privateKeys) drop(dictionary, name);
    // A note's T is who wrote it. A form field's is its name.
    if (dictionary.has(key('Rect')) && dictionary.get(key('Subtype')) !== key('Widget'))
      drop(dictionary, key('T'));
  });
  for (const [ref, object] of context.enumerateIndirectObjects()) {
    if (!inUse.has(ref)) context.delete(ref);
    else if (object instanceof PDFRawStream && object.contents[0] === 0xff && object.contents[1] === 0xd8) {
      const bare = bareJpeg(Buffer.from(object.contents));
      if (bare.length < object.contents.length) changed = true;
      context.assign(ref, PDFRawStream.of(object.dict, bare));
    }
  }
  return changed
    ? Buffer.from(await pdf.save({ updateFieldAppearances: false, addDefaultPage: false }))
    : bytes;
}

/** Visits each dictionary that the document uses, and gives the references that are in use afterwards. */
function walk(context: PDFContext, visit: (dictionary: PDFDict) => void): Set<PDFRef> {
  const seen = new Set<PDFRef>();
  const queue: (PDFObject | undefined)[] = [context.trailerInfo.Root, context.trailerInfo.Info];
  for (const object of queue) {
    if (object instanceof PDFRef && !seen.has(object)) {
      seen.add(object);
      queue.push(context.lookup(object));
    } else if (object instanceof PDFStream) queue.push(object.dict);
    else if (object instanceof PDFArray) for (const item of object.asArray()) queue.push(item);
    else if (object instanceof PDFDict) {
      visit(object);
      for (const value of object.values()) queue.push(value);
    }
  }
  return seen;
}
