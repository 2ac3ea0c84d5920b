import type { Problem } from '../../base/problems.ts';
import { foldKey } from '../../campaign/fields.ts';
import { linesOf } from '../lines.ts';
import { readForm, yamlIn, type Region } from './form-text.ts';
import { valueAt, writtenPlaces, type FormPath, type FormValue } from './form-value.ts';
import type { Shape } from './shape.ts';

export interface FormProblem {
  /** Empty if it is about no field that the form has. */
  path: FormPath;
  words: string;
}

/** Advice on how to type YAML, which a form has no use for. */
const aboutYaml = /^(?:Add|Write) "\w+: |remove the line|value in "quotes"|`name: value`/;

/** The checker's problems with a region of `text`, each at its field of `shown` and in the form's own words. */
export function placeProblems(
  problems: Problem[],
  text: string,
  region: Region,
  shape: Shape,
  shown: FormValue,
): FormProblem[] {
  const read = readForm(text, region, shape);
  const lines = linesOf(yamlIn(text, region));
  return problems.flatMap(({ line, column, message, fix }) => {
    const index = line - 1 - region.start;
    if (!read || index < 0 || index >= Math.max(lines.length, 1)) return [];
    const offset =
      lines.slice(0, index).join('').length + Math.max(column - 1 - (region.margin?.length ?? 0), 0);
    const [, key = '', rest = ''] = /^"([^"]+)" (.*)/s.exec(message) ?? [];
    const isUnknown = rest.startsWith('is not a field');
    const trail = isUnknown ? [] : trailTo(offset, shape, read, shown, []);

    // A missing field is reported at the group that lacks it.
    const nameIn = (group: Shape): string | undefined =>
      Object.keys(group.fields ?? {}).find((name) => foldKey(name) === foldKey(key));
    const found = trail.at(-1)?.path ?? [];
    const owner = trail.findLast(
      ({ shape, path }) =>
        nameIn(shape) &&
        (rest.startsWith('is missing') || [undefined, nameIn(shape)].includes(found[path.length] as string)),
    );
    const name = owner && nameIn(owner.shape)!;
    const path = owner && found[owner.path.length] !== name ? [...owner.path, name!] : found;
    const said = owner ? `“${owner.shape.fields![name!]!.title}” ${rest}` : message;
    return { path, words: aboutYaml.test(fix) && !isUnknown ? said : `${said} ${fix}` };
  });
}

/** The groups, lists and fields around an offset, outermost first. `shown` may have items that aren't written yet. */
function trailTo(
  offset: number,
  shape: Shape,
  read: FormValue,
  shown: FormValue,
  path: FormPath,
): { path: FormPath; shape: Shape }[] {
  const places = writtenPlaces(shown);
  const [inner] = [
    ...Object.entries(read.fields).map(([step, value]) => ({ step, value, shape: shape.fields![step]! })),
    ...read.items.map((value, index) => ({ step: places[index] ?? index, value, shape: shape.item! })),
  ]
    .filter(({ value }) => value.at !== undefined && value.at <= offset)
    .sort((a, b) => b.value.at! - a.value.at!);
  const rest = inner
    ? trailTo(offset, inner.shape, inner.value, valueAt(shown, [inner.step]), [...path, inner.step])
    : [];
  return [{ path, shape }, ...rest];
}
