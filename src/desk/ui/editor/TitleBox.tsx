import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changeFields } from '../../../authoring/forms/form-text.ts';
import { withChange } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import type { Editor } from './handle.ts';

const titleOnly: Shape = { type: 'group', title: '', fields: { title: { type: 'text', title: '' } } };

export function TitleBox({ editor }: { editor: Editor }): JSX.Element {
  const { document } = editor;
  const [typed, setTyped] = useState<string>();
  /** Each key is applied to the text as it was at the first, so that half a title leaves no quotation marks. */
  const start = useRef<{ text: string; result?: string }>();
  function retitle(title: string): void {
    setTyped(title);
    if (!title.trim()) return;
    if (start.current?.result !== document.text) start.current = { text: document.text };
    try {
      const { text } = start.current;
      start.current.result = changeFields({ file: document.file, text }, titleOnly, (fields) =>
        withChange(fields, ['title'], { text: title }),
      );
      document.edit(start.current.result);
    } catch {
      editor.notify('The title can’t be saved until the page’s details are put right.');
      editor.showPanel('Details');
    }
  }
  return (
    <textarea
      class="title-box"
      aria-label="Title"
      placeholder="Title"
      rows={1}
      readOnly={document.isReadOnly}
      value={typed ?? editor.page.title}
      onInput={({ currentTarget }) => retitle(currentTarget.value.replace(/\s*\n\s*/g, ' '))}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        event.preventDefault();
        editor.view.focus();
      }}
    />
  );
}
