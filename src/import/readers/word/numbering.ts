import { allOf, childrenOf, valueOf } from './xml.ts';

const numerals = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

/**
 * A function to call on each numbered paragraph's `w:numPr` in order, which gives the label that Word shows for
 * it. Mammoth keeps no count, so a list that carries on after a paragraph would start again at 1.
 */
export function readNumbering(
  sheet: Document,
): (setting: Element) => { label: string; level: number } | undefined {
  const byAttribute = (elements: Element[], name: string): Map<string | null | undefined, Element> =>
    new Map(elements.map((found) => [found.getAttribute(name), found]));
  const lists = byAttribute(allOf(sheet, 'w:num'), 'w:numId');
  const schemes = byAttribute(allOf(sheet, 'w:abstractNum'), 'w:abstractNumId');
  const counters = new Map<Element, number[]>();

  return (setting) => {
    const list = lists.get(valueOf(setting, 'w:numId'));
    const scheme = schemes.get(valueOf(list, 'w:abstractNumId'));
    if (!list || !scheme) return undefined;
    const level = Math.min(Number(valueOf(setting, 'w:ilvl')) || 0, 8);
    const [forms, overrides] = [childrenOf(scheme, 'w:lvl'), childrenOf(list, 'w:lvlOverride')].map((found) =>
      byAttribute(found, 'w:ilvl'),
    );
    const formOf = (depth: number, name: string): string | undefined =>
      valueOf(overrides?.get(String(depth)), 'w:lvl', name) ?? valueOf(forms?.get(String(depth)), name);
    const startOf = (depth: number): number =>
      Number(valueOf(overrides?.get(String(depth)), 'w:startOverride') ?? formOf(depth, 'w:start') ?? 1);

    // Lists of one scheme share a count, unless one is told to start again.
    const owner = overrides?.size ? list : scheme;
    const counts = (counters.get(owner) ?? []).slice(0, level + 1);
    counts[level] = (counts[level] ?? startOf(level) - 1) + 1;
    counters.set(owner, counts);

    const format = formOf(level, 'w:numFmt') ?? 'bullet';
    if (format === 'none') return undefined;
    const label = (formOf(level, 'w:lvlText') ?? `%${level + 1}.`).replace(/%(\d)/g, (_, place) =>
      spell(counts[place - 1] ?? startOf(place - 1), formOf(place - 1, 'w:numFmt') ?? ''),
    );
    return { label: format === 'bullet' ? '•' : label, level };
  };
}

function spell(count: number, format: string): string {
  let spelt = String(count);
  if (format.endsWith('Letter') && count > 0 && count <= 26) spelt = (count + 9).toString(36);
  if (format.endsWith('Roman') && count > 0 && count < 400) {
    let left = count;
    spelt = '';
    for (const [numeral, worth] of numerals) for (; left >= worth; left -= worth) spelt += numeral;
  }
  return format.startsWith('upper') ? spelt.toUpperCase() : spelt;
}
