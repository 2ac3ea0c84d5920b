import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field } from '../../controls/Field.tsx';
import type { Editor } from '../handle.ts';

interface Question {
  title: string;
  label: string;
  hint?: string;
  button: string;
  value?: string;
  /** With these, the answer is chosen rather than typed. */
  choices?: [value: string, words: string][];
  above?: ComponentChildren;
  /** What is wrong with an answer, if anything is. */
  check?(answer: string): string | undefined;
}

function Ask({ question, done }: { question: Question; done(answer?: string): void }): JSX.Element {
  const { title, label, hint, button, value, choices, above, check } = question;
  const [error, setError] = useState<string>();
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const answer = String(new FormData(event.currentTarget).get('answer')).trim();
    const fault = check?.(answer);
    if (fault) setError(fault);
    else done(answer);
  }
  return (
    <Dialog title={title} onClose={() => done()}>
      <form onSubmit={submit}>
        {above}
        <Field label={label} hint={hint} error={error}>
          {(control) =>
            choices ? (
              <select {...control} name="answer" autofocus>
                {choices.map(([each, words]) => (
                  <option value={each}>{words}</option>
                ))}
              </select>
            ) : (
              <input {...control} name="answer" defaultValue={value} autocomplete="off" autofocus />
            )
          }
        </Field>
        <button class="primary">{button}</button>
      </form>
    </Dialog>
  );
}

/** Asks one question in a dialog. The answer is undefined if the GM closes it. */
export function ask(editor: Editor, question: Question): Promise<string | undefined> {
  return new Promise((resolve) =>
    editor.showDialog((close) => <Ask question={question} done={(answer) => (close(), resolve(answer))} />),
  );
}
