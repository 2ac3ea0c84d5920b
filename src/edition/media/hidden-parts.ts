/** Something in a document that its maker may have forgotten, but that a player can open. */
export interface HiddenPart {
  /** Continues "This file". */
  message: string;
  /** Continues "To publish it,". */
  remedy: string;
}

const comments = {
  message: 'has comments in its margin or deleted text that is still tracked',
  remedy: 'delete its comments and accept its changes',
};
const hidden = (what: string): HiddenPart => ({
  message: `has hidden ${what}`,
  remedy: `show or delete the hidden ${what}`,
});
const speakersNotes = { message: "has a speaker's notes", remedy: 'delete the notes' };

/** Whether one of the pieces that end with `close` has both a mark and some words. */
const wordsBeside = (mark: RegExp, words: RegExp, close: string) => (xml: string) =>
  xml.split(close).some((piece) => {
    const at = piece.search(mark);
    return at >= 0 && words.test(piece.slice(at));
  });
const has = (mark: RegExp) => (xml: string) => mark.test(xml);

/** By the name of a part of an Office or OpenDocument file. */
const marks: [name: RegExp, isIn: (xml: string) => boolean, HiddenPart][] = [
  [/^word\/\w+\.xml$/, has(/<w:(comment |delText)/), comments],
  [/^(xl|ppt)\/.*comment[^/]*\.xml$/i, has(/<(comment|threadedComment|p:cm|p188:cm) /), comments],
  [/^content\.xml$/, has(/<text:deletion>|<office(ooo)?:annotation[ >]/), comments],
  [
    /^word\/(?!styles|numbering)\w+\.xml$/,
    // A paragraph's own mark may be hidden too, which hides no words.
    (xml) =>
      xml.split('</w:pPr>').some(wordsBeside(/<w:vanish( w:val="(1|true|on)")? ?\/>/, /<w:t[ >]/, '</w:r>')),
    hidden('text'),
  ],
  [/^content\.xml$/, has(/text:display="none"/), hidden('text')],
  [/^xl\/workbook\.xml$/, has(/<sheet [^<>]*state="(veryH|h)idden"/), hidden('sheets')],
  [/^content\.xml$/, has(/<style:table-properties [^<>]*table:display="false"/), hidden('sheets')],
  [/^xl\/worksheets\/\w+\.xml$/, has(/<(row|col) [^<>]*hidden="(1|true)"/), hidden('rows or columns')],
  [/^content\.xml$/, has(/table:visibility="(collapse|filter)"/), hidden('rows or columns')],
  [/^ppt\/slides\/\w+\.xml$/, has(/<p:sld [^<>]*show="(0|false)"/), hidden('slides')],
  [/^content\.xml$/, has(/presentation:visibility="hidden"/), hidden('slides')],
  [
    /^ppt\/notesSlides\/\w+\.xml$/,
    wordsBeside(/<p:ph [^<>]*type="body"/, /<a:t>\s*[^\s<]/, '</p:sp>'),
    speakersNotes,
  ],
  [
    /^content\.xml$/,
    wordsBeside(/<presentation:notes[ >]/, />\s*[^\s<]/, '</presentation:notes>'),
    speakersNotes,
  ],
];

export function hiddenInOfficePart(name: string, content: Buffer): HiddenPart | undefined {
  return marks.find(([part, isIn]) => part.test(name) && isIn(content.toString()))?.[2];
}

/** A PDF's notes, and layers that start switched off. One that can't be read is left to the cleaner. */
export async function hiddenInPdf(bytes: Buffer): Promise<HiddenPart | undefined> {
  const { PDFArray, PDFDict, PDFDocument, PDFHexString, PDFName, PDFString } =
    await import('@cantoo/pdf-lib');
  try {
    const pdf = await PDFDocument.load(bytes, { updateMetadata: false, ignoreEncryption: true });
    const layers = pdf.catalog
      .lookupMaybe(PDFName.of('OCProperties'), PDFDict)
      ?.lookupMaybe(PDFName.of('D'), PDFDict);
    if (
      layers?.lookupMaybe(PDFName.of('OFF'), PDFArray)?.size() ||
      layers?.get(PDFName.of('BaseState')) === PDFName.of('OFF')
    )
      return { message: 'has hidden layers', remedy: 'print it to a new PDF' };
    const hasNote = pdf
      .getPages()
      .flatMap((page) => page.node.Annots()?.asArray() ?? [])
      .map((each) => pdf.context.lookupMaybe(each, PDFDict))
      // These three show all that they hold on the page.
      .filter((each) => !/^\/(Link|Widget|FreeText)$/.test(String(each?.get(PDFName.of('Subtype')))))
      .some((each) =>
        each?.lookupMaybe(PDFName.of('Contents'), PDFString, PDFHexString)?.decodeText().trim(),
      );
    return hasNote ? { message: 'has comments', remedy: 'delete its comments' } : undefined;
  } catch {
    return undefined;
  }
}
