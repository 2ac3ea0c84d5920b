import { Refusal } from '../../base/problems.ts';
import { quoteFormulas } from '../../campaign/calculator/typed.ts';
import { frontMatter, quoteWords, withoutHashes } from '../../campaign/typed-yaml.ts';
import { asEdited, lineEndOf, linesOf } from '../lines.ts';
import { readValue, toData, type FormValue } from './form-value.ts';
import { parseYaml, patchYaml, type Data } from './patch-yaml.ts';
import type { Shape } from './shape.ts';

/** The lines of a file that a form stands for, counted from 0 and without the last. */
export interface Region {
  start: number;
  end: number;
  /** What starts each of them, for a calculator in a list or a quote. */
  margin?: string;
  isCalculator?: boolean;
}

export function fieldsRegion(text: string): Region | undefined {
  const [whole, opening = '', fields = ''] = frontMatter.exec(asEdited(text)) ?? [];
  const start = opening.split('\n').length - 1;
  return whole ? { start, end: start + fields.split('\n').length - 1 } : undefined;
}

export function settingsRegion(text: string): Region {
  return { start: 0, end: linesOf(asEdited(text).replace(/\n---\s*$/, '\n')).length };
}

/** A region as the parser gets it, line for line. */
export function yamlIn(text: string, { start, end, margin = '', isCalculator }: Region): string {
  const lines = linesOf(text).slice(start, end);
  const yaml = asEdited(
    lines
      .map((line) => line.slice(line.startsWith(margin) ? margin.length : margin.trimEnd().length) || '\n')
      .join(''),
  );
  return isCalculator ? quoteFormulas(yaml) : quoteWords(withoutHashes(yaml));
}

/** Nothing, if the YAML can't be read. */
export function readForm(text: string, region: Region, shape: Shape): FormValue | undefined {
  const top = parseYaml(yamlIn(text, region));
  return top === undefined ? undefined : readValue(shape, top ?? undefined);
}

/** The file with a form's value in its region. Lines that needn't change keep their bytes. */
export function writeForm(text: string, region: Region, shape: Shape, value: FormValue): string {
  const yaml = yamlIn(text, region);
  const [before, after] = [
    linesOf(yaml),
    linesOf(patchYaml(yaml, toData(shape, value, true) as Map<string, Data>)),
  ];
  const lines = linesOf(text);
  const typed = lines.slice(region.start, region.end);
  const bom = typed[0]?.startsWith('\uFEFF') ? '\uFEFF' : '';
  const asTyped = Map.groupBy(typed.keys(), (index) => before[index]);
  const lineEnd = lineEndOf(text);
  const written = after.map(
    (line) =>
      typed[asTyped.get(line)?.shift() ?? -1]?.replace(/^\uFEFF/, '') ??
      (region.margin ?? '') + line.replace('\n', lineEnd),
  );
  return lines.slice(0, region.start).join('') + bom + written.join('') + lines.slice(region.end).join('');
}

/** A page's file with a change to its fields. */
export function changeFields(
  { file, text }: { file: string; text: string },
  shape: Shape,
  change: (value: FormValue) => FormValue,
): string {
  const region = fieldsRegion(text);
  const value = region && readForm(text, region, shape);
  if (!value) throw new Refusal(`The fields at the top of ${file} can't be read. Put them right first.`);
  return writeForm(text, region, shape, change(value));
}
