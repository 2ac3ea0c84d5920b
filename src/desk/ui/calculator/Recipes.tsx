import type { JSX } from 'preact';
import { yamlIn } from '../../../authoring/forms/form-text.ts';
import { linesOf } from '../../../authoring/lines.ts';
import type { Recipe } from '../../../authoring/recipes.ts';
import { Field } from '../controls/Field.tsx';
import type { Form } from '../forms/use-form.ts';

/** What a new calculator holds until something is typed. It has a name only if the rule has another. */
const blank = /^(name: .*\n)?inputs:\nvalues:\n {2}result:\n?$/;

/** Offers to fill a new calculator with a recipe, and to swap that for another until it has been changed. */
export function Recipes({
  form: { document, regionOf },
  recipes,
}: {
  form: Form;
  recipes: Recipe[];
}): JSX.Element | null {
  const region = regionOf(document.text);
  if (!region || document.isReadOnly) return null;
  const yaml = yamlIn(document.text, region);
  const name = /^name: .*\n/.exec(yaml)?.[0] ?? '';
  const chosen = recipes.find((recipe) => (name + recipe.yaml).trim() === yaml.trim());
  if (!chosen && !blank.test(yaml)) return null;

  function use(title: string): void {
    const { start, end, margin } = region!;
    const lines = linesOf(document.text);
    const recipe = recipes.find((each) => each.title === title)!;
    const added = linesOf(name + recipe.yaml)
      .filter(Boolean)
      .map((line) => (margin ?? '') + line);
    document.edit([...lines.slice(0, start), ...added, ...lines.slice(end)].join(''));
  }

  return (
    <Field
      label="Start from a recipe"
      hint={chosen?.about ?? 'A working calculator for another game’s roll, to change as you like.'}
    >
      {(control) => (
        <select {...control} value={chosen?.title ?? ''} onChange={(event) => use(event.currentTarget.value)}>
          {!chosen && <option value="">Choose…</option>}
          {recipes.map(({ title }) => (
            <option value={title}>{title}</option>
          ))}
        </select>
      )}
    </Field>
  );
}
