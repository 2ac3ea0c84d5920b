import type { JSX } from 'preact';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useAction } from '../controls/use-action.ts';
import { useLoad } from '../controls/use-load.ts';
import { useText } from '../editor/use-text.ts';
import { useEvents } from '../events.ts';
import { useSettled } from '../forms/use-settled.ts';
import { check } from '../requests.ts';
import { openDocument, type PageDocument } from '../saving/document.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';

const starter = `/* Take a line out of its comment to use it.
   Comments are never published. */
:root {
  /* --paper: light-dark(ivory, #14110d); */
  /* --text: light-dark(#222, #ddd); */
  /* --structure: firebrick; */
  /* --touch: teal; */
  /* --display: Georgia, serif; */
  /* --serif: Georgia, serif; */
  /* --size: 1.2rem; */
  /* --measure: 44rem; */
  /* --radius: 6px; */
}
`;

/** `content/theme.css`, or the way to start one. */
export function OwnStyles(): JSX.Element {
  const { value, error, reload } = useLoad(async () => {
    const { stylesheet } = await json(api.forms.$get());
    return { document: stylesheet ? await openDocument(stylesheet) : undefined };
  }, []);
  useEvents((event) => event.type === 'changed' && value && !value.document && reload());
  const starting = useAction();
  const start = (): void =>
    starting.run(() =>
      api.pages.text.$post({ json: { file: 'content/theme.css', text: starter } }).then(reload),
    );
  return (
    <section class="form">
      <h2>Your own styles</h2>
      <Failure error={error ?? starting.error} />
      {value?.document && <StylesText document={value.document} />}
      {value && !value.document && (
        <>
          <p class="meta">
            If you know some CSS, a stylesheet changes the paper, the fonts or anything else.
          </p>
          <button type="button" disabled={starting.isBusy} onClick={start}>
            Start a stylesheet
          </button>
        </>
      )}
    </section>
  );
}

function StylesText({ document }: { document: PageDocument }): JSX.Element {
  const text = useText(document);
  const checked = useSettled(text, (signal) => check(document.file, text, signal));
  const problems = checked?.problems.map(({ line, message, fix }) => `Line ${line}: ${message} ${fix}`);
  return (
    <>
      <SaveNotices document={document} />
      <Field label={document.file} hint={<SaveStatus document={document} />}>
        {(control) => (
          <textarea
            {...control}
            class="as-text"
            rows={14}
            wrap="off"
            spellcheck={false}
            value={text}
            readOnly={document.isReadOnly}
            aria-invalid={!!problems?.length}
            onInput={({ currentTarget }) => document.edit(currentTarget.value)}
          />
        )}
      </Field>
      {/* Under the box, which would otherwise move as the GM types. */}
      <div role="status">
        {problems?.map((words) => (
          <p class="error">{words}</p>
        ))}
      </div>
    </>
  );
}
