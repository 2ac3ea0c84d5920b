import { checkNesting } from '../../limits.ts';
import { tab } from '../../structure/tables.ts';
import type { readNumbering } from './numbering.ts';
import { isOn, type Styles } from './styles.ts';
import { allOf, child, childrenOf, make, replace, valueOf } from './xml.ts';

export interface WordParts {
  styles: Styles;
  number: ReturnType<typeof readNumbering>;
  comments: Map<string | null, string>;
  /** The id of a style that mammoth will turn into this HTML. */
  styleFor(on: 'p' | 'r', html: string): string;
}

/**
 * Rewrites a part of a Word file so that mammoth shows what it would otherwise drop or misread: hidden text,
 * tracked deletions, comments, list numbers, sizes, simple fields, equations, and text boxes of the newer kind.
 */
export function prepareForMammoth(part: Document, parts: WordParts): void {
  const visit = (node: Element, paragraph: Element | undefined, isDeleted: boolean, depth: number): void => {
    checkNesting(depth);
    const name = node.nodeName;
    if (name === 'w:pPr' || name === 'w:rPr' || name === 'w:trPr') return;
    if (name === 'mc:Choice' && child(node.parentNode ?? undefined, 'mc:Fallback')) return;
    if (name === 'm:oMath' || name === 'm:oMathPara') {
      const run = textRun(
        node,
        allOf(node, 'm:t')
          .map(({ textContent }) => textContent)
          .join(' '),
      );
      replace(node, [run]);
      return visit(run, paragraph, isDeleted, depth);
    }
    const isCut = isDeleted || name === 'w:del' || name === 'w:moveFrom' || undelete(node);
    const paragraphHtml = name === 'w:p' && labelParagraph(node, parts);
    const isUnseen = name === 'w:r' && styleRun(node, paragraph, isCut, parts);
    for (const inner of childrenOf(node))
      visit(inner, name === 'w:p' ? node : paragraph, isCut || isUnseen, depth + 1);

    // Last, because its runs take their look from the style that this replaces.
    if (paragraphHtml) setStyle(node, 'p', paragraphHtml, parts);
    else if (/^w:(?:del|moveFrom|fldSimple|dir|bdo)$/.test(name)) replace(node, childrenOf(node));
    else if (name === 'w:delText') replace(node, [make(node, 'w:t', [node.textContent ?? ''])]);
    else if (name === 'w:tab') replace(node, [make(node, 'w:t', [tab])]);
    else if (name === 'w:tr') fillSkipped(node);
    else if (name === 'w:cr') replace(node, [make(node, 'w:br')]);
    else if (name === 'w:drawing') liftTextBoxes(node);
    else if (name === 'w:commentReference') placeComment(node, parts);
  };
  visit(part.documentElement, undefined, false, 0);
}

function textRun(near: Element, words: string): Element {
  return make(near, 'w:r', [make(near, 'w:t', [words])]);
}

/** Keeps a deleted row or paragraph mark from taking its text with it, and says whether a row had one. */
function undelete(node: Element): boolean {
  const mark = child(node, 'w:trPr', 'w:del') ?? child(node, 'w:pPr', 'w:rPr', 'w:del');
  if (mark) replace(mark, []);
  return !!mark && node.nodeName === 'w:tr';
}

function setStyle(node: Element, on: 'p' | 'r', html: string, parts: WordParts, more: Element[] = []): void {
  const old = child(node, `w:${on}Pr`);
  const style = make(node, `w:${on}Style`, [], parts.styleFor(on, html));
  if (old) replace(old, []);
  node.insertBefore(make(node, `w:${on}Pr`, [style, ...more]), node.firstChild);
}

/** Gives a run of text a style that carries its size, font and emphasis into the HTML. Returns whether it is hidden. */
function styleRun(run: Element, paragraph: Element | undefined, isCut: boolean, parts: WordParts): boolean {
  const setting = (name: string): Element | undefined => parts.styles.ofRun(run, paragraph, name);
  const font = setting('w:rFonts')?.getAttribute('w:ascii') ?? '';
  const isHidden = isOn(setting('w:vanish')) || isWhiteOnWhite(setting, paragraph, parts);
  const isUnderlined =
    (valueOf(run, 'w:rPr', 'w:u') ?? 'none') !== 'none' && run.parentNode?.nodeName !== 'w:hyperlink';
  const css = [
    `font-size:${(Number(setting('w:sz')?.getAttribute('w:val')) || 22) / 2}pt`,
    /^(?:symbol|w\w+dings(?: \d)?)$/i.test(font) && !child(run, 'w:sym') && `font-family:${font}`,
    (isOn(setting('w:b')) || isUnderlined) && 'font-weight:bold',
    isOn(setting('w:i')) && 'font-style:italic',
    isHidden && 'display:none',
  ];
  const kept = ['w:vertAlign', 'w:strike'].flatMap((name) => child(run, 'w:rPr', name) ?? []);
  setStyle(
    run,
    'r',
    isCut ? "span[data-comment='']" : `span[style='${css.filter(Boolean).join(';')}']`,
    parts,
    kept,
  );
  return isHidden;
}

/**
 * Whether text is white on white. That is judged only in the body of a plain page, since a cell or a text box may be
 * filled in ways that aren't read.
 */
function isWhiteOnWhite(
  setting: (name: string) => Element | undefined,
  paragraph: Element | undefined,
  { styles }: WordParts,
): boolean {
  if (!/^f{6}$/i.test(setting('w:color')?.getAttribute('w:val') ?? '')) return false;
  const body = paragraph?.parentNode;
  if (!paragraph || body?.nodeName !== 'w:body' || child(body.parentNode ?? undefined, 'w:background'))
    return false;
  const fills = [setting('w:shd'), styles.ofParagraph(paragraph, 'w:shd')].map(
    (fill) => fill?.getAttribute('w:fill') ?? '',
  );
  return !setting('w:highlight') && fills.every((fill) => /^(?:|auto|f{6})$/i.test(fill));
}

/** Adds an empty cell for the columns that a row skips, or mammoth would move its cells left. */
function fillSkipped(row: Element): void {
  const skipped = valueOf(row, 'w:trPr', 'w:gridBefore');
  if (!Number(skipped)) return;
  const cell = make(row, 'w:tc', [make(row, 'w:tcPr', [make(row, 'w:gridSpan', [], skipped)])]);
  row.insertBefore(cell, child(row, 'w:trPr')?.nextSibling ?? null);
}

/** Types out a paragraph's number or bullet, in the look of its first words, and returns the HTML for it. */
function labelParagraph(paragraph: Element, parts: WordParts): string {
  const numbering = parts.styles.ofParagraph(paragraph, 'w:numPr');
  const runs = allOf(paragraph, 'w:r').filter(
    (run) => child(run, 'w:t') && run.parentNode?.nodeName !== 'w:moveFrom',
  );
  const item = numbering && runs.length > 0 ? parts.number(numbering) : undefined;
  if (item) {
    const shown = runs.find((run) => !isOn(parts.styles.ofRun(run, paragraph, 'w:vanish')));
    const look = child(shown ?? runs[0], 'w:rPr')?.cloneNode(true) as Element | undefined;
    const label = make(paragraph, 'w:r', [
      ...(look ? [look] : []),
      make(paragraph, 'w:t', [`${item.label} `]),
    ]);
    paragraph.insertBefore(label, child(paragraph, 'w:pPr')?.nextSibling ?? paragraph.firstChild);
  }
  const outline = Number(parts.styles.ofParagraph(paragraph, 'w:outlineLvl')?.getAttribute('w:val') ?? 9);
  const [, title, depth = outline + 1] =
    /^(?:(Title)|Heading ?(\d))$/i.exec(valueOf(paragraph, 'w:pPr', 'w:pStyle') ?? '') ?? [];
  const tag = title ? 'h1' : Number(depth) < 10 ? `h${Math.min(Number(depth) + 1, 6)}` : 'p';
  return `${tag}[data-indent='${(item?.level ?? 0) * 4}']:fresh`;
}

/** Moves a drawing's text boxes into the older markup, which is all that mammoth reads. */
function liftTextBoxes(drawing: Element): void {
  const boxes = allOf(drawing, 'w:txbxContent');
  if (boxes.length > 0) drawing.parentNode?.insertBefore(make(drawing, 'w:pict', boxes), drawing.nextSibling);
}

function placeComment(reference: Element, parts: WordParts): void {
  const run = textRun(reference, ` ${parts.comments.get(reference.getAttribute('w:id')) ?? ''} `);
  setStyle(run, 'r', "span[data-comment='']", parts);
  reference.parentNode?.parentNode?.insertBefore(run, reference.parentNode.nextSibling);
  replace(reference, []);
}
