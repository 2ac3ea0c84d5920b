import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { titleIn, withField } from './fields.ts';
import type { Editor } from './handle.ts';
import { headOf } from './text/document-link.ts';
import { useText } from './use-text.ts';

export function TitleBox({ editor }: { editor: Editor }): JSX.Element {
  const { document } = editor;
  const head = useText(document, headOf);
  const saved = useMemo(() => titleIn({ file: document.file, text: head }), [head, document.file]);
  const [typed, setTyped] = useState<string>();
  /** Each key is applied to the text as it was at the first, so that half a title leaves no quotation marks. */
  const start = useRef<{ text: string; result?: string }>();
  function retitle(title: string): void {
    setTyped(title);
    if (!title.trim()) return;
    if (start.current?.result !== document.text) start.current = { text: document.text };
    try {
      const { text } = start.current;
      start.current.result = withField({ file: document.file, text }, editor.page, 'title', title);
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
      value={typed ?? saved}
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
