import { useRef, useState } from 'preact/hooks';
import { placeProblems, type FormProblem } from '../../../authoring/forms/form-problems.ts';
import { readForm, writeForm, yamlIn, type Region } from '../../../authoring/forms/form-text.ts';
import { valueAt, withChange, type FormPath, type FormValue } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import type { Problem } from '../../../base/problems.ts';
import { adviceOn } from '../controls/advice.ts';
import { useText } from '../editor/use-text.ts';
import { check } from '../requests.ts';
import type { PageDocument } from '../saving/document.ts';
import { useSettled } from './use-settled.ts';

/** A form on some YAML of an open document. */
export interface Form {
  document: PageDocument;
  regionOf(text: string): Region | undefined;
  /** Absent if the YAML can't be shown as a form, or can't be changed as one. */
  value?: FormValue;
  change(path: FormPath, change: Partial<FormValue>): void;
  /** Takes back the last change, if that removed an item from the list at `path` and nothing has changed since. */
  undoAt(path: FormPath): (() => void) | undefined;
  problems: FormProblem[];
  /** The whole file's, as the checker gives them. */
  fileProblems: Problem[];
  /** The options for a field that names an issue, a rule or a series. */
  choices: Partial<Record<NonNullable<Shape['names']>, Choice[]>>;
}

export type Choice = [value: string, words: string];

interface State {
  /** The YAML that `value` was read from or written as. If the document has any other, it is read again. */
  yaml?: string;
  value?: FormValue;
  /** The field being typed in, and the text before and after. Each key is applied to `base`, so half a word leaves no mark. */
  typing?: { path: string; base: string; result: string };
  /** How things stood before an item was removed. */
  beforeRemoval?: State;
}

export function useForm(
  document: PageDocument,
  regionOf: Form['regionOf'],
  shape: Shape,
  choices: Form['choices'] = {},
): Form {
  const text = useText(document);
  const state = useRef<State>({});
  const [, redraw] = useState({});
  const region = regionOf(text);
  const yaml = region && yamlIn(text, region);
  if (yaml !== state.current.yaml) state.current = { yaml, value: region && readForm(text, region, shape) };

  function change(path: FormPath, changed: Partial<FormValue>): void {
    const { typing, yaml, value: old } = state.current;
    if (document.isReadOnly || !old) return;
    const value = withChange(old, path, changed);
    const removes = changed.items && changed.items.length < valueAt(old, path).items.length;
    const goesOn = typing?.path === String(path) && typing.result === document.text && !changed.items;
    const base = goesOn ? typing.base : document.text;
    try {
      const result = writeForm(base, regionOf(base)!, shape, value);
      state.current = {
        yaml: yamlIn(result, regionOf(result)!),
        value,
        typing: { path: String(path), base, result },
        beforeRemoval: removes ? { yaml, value: old } : undefined,
      };
      document.edit(result);
    } catch {
      state.current.value = undefined;
    }
    redraw({});
  }

  function undoAt(path: FormPath): (() => void) | undefined {
    const { typing, beforeRemoval } = state.current;
    if (!beforeRemoval || typing?.path !== String(path) || typing.result !== text) return undefined;
    return () => {
      state.current = beforeRemoval;
      document.edit(typing.base);
      redraw({});
    };
  }

  const { value } = state.current;
  const checked = useSettled(text, (signal) => check(document.file, text, signal));
  // An older text's problems are left where they were put, since its items may have moved since.
  const placed = useRef<FormProblem[]>([]);
  if (checked?.text === text && region && value)
    placed.current = placeProblems(
      checked.problems.map((each) => ({ ...each, fix: adviceOn(each) })),
      text,
      region,
      shape,
      value,
    );
  return {
    document,
    regionOf,
    value,
    change,
    undoAt,
    choices,
    problems: placed.current,
    fileProblems: checked?.problems ?? [],
  };
}

/** What is wrong at exactly this field. */
export function errorAt({ problems }: Form, path: FormPath): string | undefined {
  return (
    problems.flatMap((each) => (String(each.path) === String(path) ? each.words : [])).join(' ') || undefined
  );
}

export function hasProblemWithin({ problems }: Form, path: FormPath): boolean {
  return problems.some((each) => path.every((step, index) => each.path[index] === step));
}
