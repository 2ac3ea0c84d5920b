import { allOf, child, valueOf } from './xml.ts';

/** Looks a setting up as Word does: on the text itself, then in its styles, then in the styles those are based on. */
export interface Styles {
  ofRun(run: Element, paragraph: Element | undefined, name: string): Element | undefined;
  ofParagraph(paragraph: Element, name: string): Element | undefined;
}

export function readStyles(sheet: Document): Styles {
  const byId = new Map(allOf(sheet, 'w:style').map((style) => [style.getAttribute('w:styleId'), style]));
  const normal = [...byId.values()].find(
    (style) =>
      style.getAttribute('w:type') === 'paragraph' && /1|true/.test(style.getAttribute('w:default') ?? ''),
  );
  const defaults = allOf(sheet, 'w:rPrDefault');
  const lineage = (first: Element | undefined): Element[] => {
    const styles = new Set(first ? [first] : []);
    for (const style of styles) styles.add(byId.get(valueOf(style, 'w:basedOn') ?? '') ?? style);
    return [...styles];
  };
  const stylesOf = (paragraph: Element | undefined): Element[] =>
    lineage(byId.get(valueOf(paragraph, 'w:pPr', 'w:pStyle') ?? '') ?? normal);
  const first = (holders: Element[], ...path: string[]): Element | undefined =>
    holders
      .values()
      .map((holder) => child(holder, ...path))
      .find(Boolean);

  return {
    ofRun(run, paragraph, name) {
      const own = lineage(byId.get(valueOf(run, 'w:rPr', 'w:rStyle') ?? ''));
      const table = paragraph?.parentNode?.parentNode?.parentNode;
      const tableStyle =
        table?.nodeName === 'w:tbl' ? valueOf(table as Element, 'w:tblPr', 'w:tblStyle') : undefined;
      return first(
        [run, ...own, ...stylesOf(paragraph), ...lineage(byId.get(tableStyle ?? '')), ...defaults],
        'w:rPr',
        name,
      );
    },
    ofParagraph: (paragraph, name) => first([paragraph, ...stylesOf(paragraph)], 'w:pPr', name),
  };
}

export function isOn(setting: Element | undefined): boolean {
  return !!setting && !/^(?:0|false|off)$/.test(setting.getAttribute('w:val') ?? '');
}
