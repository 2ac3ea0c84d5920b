import { acceptCompletion } from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { deleteMarkupBackward } from '@codemirror/lang-markdown';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { dropCursor, EditorView, keymap, placeholder } from '@codemirror/view';
import { drawBlocks } from '../blocks/draw-blocks.tsx';
import { commands } from '../commands/index.ts';
import type { Editor } from '../handle.ts';
import { problemMarks } from '../problems/marks.tsx';
import { completion } from './completion.ts';
import { paragraphs } from './enter.ts';
import { hiddenText } from './hidden-text.ts';
import { pasting } from './paste.ts';
import { secretTags } from './secret-tags.ts';
import { styling } from './styling.ts';
import { language } from './syntax.ts';
import './text.css';

/** All that makes CodeMirror the desk's editor. Tab is left to the browser, so that the keyboard can leave. */
export function extensions(editor: Editor): Extension {
  const shortcuts = commands.flatMap(({ key, run }) => (key ? { key, run: () => (run(editor), true) } : []));
  return [
    pasting(editor),
    language,
    styling,
    hiddenText,
    drawBlocks(editor),
    completion(editor),
    problemMarks,
    paragraphs,
    secretTags,
    history(),
    search({ top: true }),
    dropCursor(),
    placeholder('Write here. Type / for headings, secrets, pictures and more.'),
    keymap.of([
      ...shortcuts,
      { key: 'Tab', run: acceptCompletion },
      { key: 'Backspace', run: deleteMarkupBackward },
      ...searchKeymap,
      ...historyKeymap,
      ...standardKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.scrollMargins.of(() => ({ top: 40, bottom: 80 })),
    EditorView.contentAttributes.of({
      'aria-label': 'Text',
      tabindex: '0',
      spellcheck: 'true',
      autocorrect: 'on',
      autocapitalize: 'sentences',
    }),
  ];
}
