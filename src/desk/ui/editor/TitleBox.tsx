import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Editor } from './handle.ts';

export function TitleBox({ editor }: { editor: Editor }): JSX.Element {
  const { document } = editor;
  const [typed, setTyped] = useState<string>();
  function retitle(title: string): void {
    setTyped(title);
    if (title.trim())
      document.edit(document.text.replace(/^title:.*/m, () => `title: ${JSON.stringify(title.trim())}`));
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
