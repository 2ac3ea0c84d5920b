import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { kinds } from '../../../base/kinds.ts';
import { api, json } from '../api.ts';
import { Standing } from '../pages/Standing.tsx';
import { usePages } from '../pages/use-pages.ts';
import { useReaders } from '../readers/use-readers.ts';
import { linkTo } from '../route.ts';
import { openDocument } from '../saving/document.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { PageActions } from '../actions/PageActions.tsx';
import { CalculatorButton } from '../calculator/open.tsx';
import { FieldsPanel } from '../forms/FieldsPanel.tsx';
import { HistoryButton } from '../saving/History.tsx';
import { SendLink } from '../send/SendLink.tsx';
import { panels, type Editor, type Panel } from './handle.ts';
import { Preview } from './Preview.tsx';
import { Problems } from './problems/Problems.tsx';
import { TitleBox } from './TitleBox.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useEditor } from './use-editor.ts';
import { useRetitling } from './use-retitling.ts';
import './write.css';

/** The writing screen, for the page in that file. */
export function Write({ subject: file }: { subject: string }): JSX.Element {
  const { value: document, error } = useLoad(() => openDocument(file), [file]);
  const { pages, isFresh, error: listError } = usePages();
  // A page that is deleted on disk stays open, so that its text isn't lost.
  const page = useRef<Editor['page']>();
  page.current = pages?.find((each) => each.file === file) ?? page.current;
  if (document && pages && page.current) return <Workspace {...{ document, pages, page: page.current }} />;
  const failure =
    error ?? listError ?? (isFresh && document ? new Error('That file is not a page.') : undefined);
  return (
    <div class="column">
      <Failure error={failure} />
      {failure && <a href={linkTo('pages')}>See all pages</a>}
    </div>
  );
}

function Workspace(props: Pick<Editor, 'document' | 'page' | 'pages'>): JSX.Element {
  const { document, page } = props;
  const [shown, showPanel] = useState<Panel>(() =>
    matchMedia('(min-width: 60rem)').matches ? 'Preview' : 'Text',
  );
  const [dialog, setDialog] = useState<JSX.Element>();
  const [notice, notify] = useState('');
  const [cursorLine, setCursorLine] = useState(1);
  const { value: departments = [] } = useLoad(() => json(api.names.departments.$get()), []);
  const showDialog: Editor['showDialog'] = (make) => setDialog(make(() => setDialog(undefined)));
  const { value: components = [] } = useLoad(() => json(api.names.components.$get()), []);
  const readers = useReaders();
  const editor = useEditor(
    { ...props, departments, readers, components, showPanel, showDialog, notify },
    setCursorLine,
  );
  useRetitling(editor);
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => text.current!.append(editor.view.dom), []);
  // A closing dialog gives the focus back, but the browser would put the cursor at the start of the text.
  useLayoutEffect(() => void (dialog || editor.view.focus()), [dialog]);

  return (
    <>
      <div class="write-bar">
        <h1 class="kicker">
          {page.label ?? kinds[page.kind].label}
          {page.revises && page.issueLabel && `, revised in ${page.issueLabel}`}
        </h1>
        <Standing page={page} />
        <SaveStatus document={document} />
        <div class="page-actions">
          <CalculatorButton editor={editor} />
          <PageActions editor={editor} />
          <HistoryButton editor={editor} />
          <SendLink editor={editor} />
        </div>
        <div class="panel-tabs" role="group" aria-label="Beside the text">
          {panels.map((title) => (
            <button class="quiet" aria-pressed={title === shown} onClick={() => showPanel(title)}>
              {title}
            </button>
          ))}
        </div>
      </div>
      <SaveNotices document={document} />
      <div class={shown === 'Text' ? 'workspace' : 'workspace has-panel'}>
        <div class="writing">
          <Toolbar editor={editor} />
          <div role="status">
            {notice && (
              <p class="notice">
                {notice}
                <button class="quiet" onClick={() => (notify(''), editor.view.focus())}>
                  Dismiss
                </button>
              </p>
            )}
          </div>
          <div class="sheet">
            <TitleBox editor={editor} />
            <div ref={text} />
          </div>
          <Problems editor={editor} />
        </div>
        {shown !== 'Text' && (
          <section key={shown} class={shown === 'Details' ? 'panel' : 'panel preview'} aria-label={shown}>
            {shown === 'Details' ? (
              <FieldsPanel editor={editor} />
            ) : (
              <Preview editor={editor} cursorLine={cursorLine} />
            )}
          </section>
        )}
      </div>
      {dialog}
    </>
  );
}
