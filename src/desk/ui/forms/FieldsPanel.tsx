import type { JSX } from 'preact';
import { withDraftLine } from '../../../authoring/draft-line.ts';
import { fieldsRegion } from '../../../authoring/forms/form-text.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import type { LoreKind } from '../../../campaign/lore-kinds.ts';
import { api, json } from '../api.ts';
import type { Editor } from '../editor/handle.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { issueChoices, kindChoices, ruleChoices } from './choices.ts';
import { FormOrText } from './FormOrText.tsx';
import { Fields } from './Parts.tsx';
import { useForm } from './use-form.ts';

/** The open page's fields. */
export function FieldsPanel({ editor }: { editor: Editor }): JSX.Element {
  const { value, error } = useLoad(() => json(api.forms.$get()), []);
  return value ? (
    <PageForm
      editor={editor}
      shape={value.pages[editor.page.kind] as Shape}
      series={value.series}
      kinds={value.kinds}
    />
  ) : (
    <Failure error={error} />
  );
}

function PageForm({
  editor,
  shape,
  series,
  kinds,
}: {
  editor: Editor;
  shape: Shape;
  series: string[];
  kinds: LoreKind[];
}): JSX.Element {
  const { document, page, pages } = editor;
  const form = useForm(document, fieldsRegion, shape, {
    issue: issueChoices(pages),
    rule: ruleChoices(pages.filter(({ file }) => file !== page.file)),
    series: series.map((title) => [title, title]),
    kind: kindChoices(kinds),
  });
  // Any field would publish a note that has none, so it is first marked as the draft that it is.
  const asDraft = withDraftLine(document.text, 'yes');
  if ((page.isNote || !/^\s*---/.test(document.text)) && asDraft !== document.text) {
    const begin = (): void => document.edit(asDraft);
    return (
      <>
        <p>This note has no fields yet, so it is a draft.</p>
        <button class="primary" onClick={begin}>
          Give it some, as a draft
        </button>
      </>
    );
  }
  return <FormOrText form={form}>{() => <Fields form={form} shape={shape} path={[]} />}</FormOrText>;
}
