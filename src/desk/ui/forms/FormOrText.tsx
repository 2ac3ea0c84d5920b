import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linesOf } from '../../../authoring/lines.ts';
import { Field } from '../controls/Field.tsx';
import './forms.css';
import { ErrorAt } from './Parts.tsx';
import type { Form } from './use-form.ts';

/** A form, or the text behind it: when asked for, and when the text can't be shown as a form. */
export function FormOrText({ form, children }: { form: Form; children(): ComponentChildren }): JSX.Element {
  const { document, regionOf, value, fileProblems } = form;
  /** The text on either side is held while this is typed in, since a slip may move the region's ends. */
  const [typing, setTyping] = useState<{ before: string; typed: string; after: string; result: string }>();
  const [wantsText, setWantsText] = useState(false);
  if (value && !wantsText)
    return (
      <div class="form">
        <ErrorAt form={form} path={[]} />
        {children()}
        <p>
          <button type="button" class="quiet" onClick={() => setWantsText(true)}>
            Edit as text
          </button>
        </p>
      </div>
    );

  const lines = linesOf(document.text);
  const { start, end } = regionOf(document.text) ?? { start: 0, end: lines.length };
  const [before, typed, after] = [lines.slice(0, start), lines.slice(start, end), lines.slice(end)].map(
    (part) => part.join(''),
  );
  const shown = typing?.result === document.text ? typing : { before: before!, typed: typed!, after: after! };
  const errors = fileProblems.filter(({ line }) => line > start && line <= end + 1);
  function type(text: string): void {
    const result = shown.before + (shown.after ? text.replace(/[^\n]$/, '$&\n') : text) + shown.after;
    setWantsText(true);
    setTyping({ ...shown, typed: text, result });
    document.edit(result);
  }
  return (
    <div class="form">
      <Field
        label="As text"
        hint={
          value
            ? 'Each line is a name, a colon and a value.'
            : 'This can’t be shown as a form until its text is put right.'
        }
        error={
          errors.map(({ line, message, fix }) => `Line ${line - start}: ${message} ${fix}`).join('\n') ||
          undefined
        }
      >
        {(control) => (
          <textarea
            {...control}
            class="as-text"
            rows={12}
            spellcheck={false}
            value={shown.typed}
            readOnly={document.isReadOnly}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
      </Field>
      <button type="button" disabled={!value} onClick={() => setWantsText(false)}>
        Back to the form
      </button>
    </div>
  );
}
