import type { JSX } from 'preact';
import type { Clash } from '../../../authoring/merge.ts';
import { download } from '../../../site/storage/download.ts';
import { api } from '../api.ts';
import { goTo } from '../route.ts';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import type { Autosave, Trouble } from './autosave.ts';
import { Clashes } from './Clashes.tsx';
import { documents, openDocument } from './document.ts';

interface Advice {
  headline: string;
  words: string;
  actions: Record<string, () => Promise<unknown>>;
}

function both({ mine, theirs }: Clash): string {
  return `${mine}${mine && theirs && !mine.endsWith('\n') ? '\n' : ''}${theirs}`;
}

function adviceFor(document: Autosave, trouble: Trouble): Advice {
  const { file } = document;
  const discard = (): Promise<void> => document.rebase(document.base, document.base);
  switch (trouble.state) {
    case 'failed':
      return {
        headline: 'Not saved.',
        words: `${trouble.message} ${
          document.isKeptEverywhere
            ? 'Your words are kept in this browser, and will be saved as soon as they can be.'
            : 'Keep this tab open, or download your text.'
        }`,
        actions: {
          'Download my text': async () => download(file.split('/').at(-1)!, document.text, 'text/markdown'),
        },
      };
    case 'conflict':
      return {
        headline: 'Not saved: there is a conflict.',
        words:
          'The same words were changed elsewhere. Whichever you keep, the other stays in the page’s history.',
        actions: {
          'Keep mine': () => document.settle(({ mine }) => mine),
          'Keep theirs': () => document.settle(({ theirs }) => theirs),
          'Keep both': () => document.settle(both),
        },
      };
    case 'not UTF-8':
      return {
        headline: 'This page was saved in an old encoding, not UTF-8.',
        words:
          'If its accents look right here, convert it to carry on. The file as it is now stays in its history.',
        actions: { 'Convert it': () => api.pages.utf8.$post({ json: { file } }).then(() => document.sync()) },
      };
    case 'gone': {
      const { movedTo } = trouble;
      async function carryOn(): Promise<void> {
        await (await openDocument(movedTo!)).flush();
        if (!document.isSaved) await documents.get(movedTo!)!.rebase(document.base, document.text);
        await discard();
        goTo('write', movedTo);
      }
      const putBack = (): Promise<void> =>
        api.pages.text.$post({ json: { file, text: document.base } }).then(() => document.sync());
      return {
        headline: movedTo
          ? `This page has been renamed to ${movedTo}.`
          : 'This page has been deleted or moved.',
        words: document.isSaved ? '' : 'What you have typed since is not saved, but is kept in this browser.',
        actions: {
          ...(movedTo ? { 'Carry on there': carryOn } : { 'Put it back': putBack }),
          ...(!document.isSaved && { 'Discard my changes': discard }),
        },
      };
    }
  }
}

/** What stops a document from being saved, and the ways out. */
export function TroubleNotice({
  document,
  isNamed,
}: {
  document: Autosave;
  isNamed?: boolean;
}): JSX.Element | null {
  const { error, run } = useAction();
  const { trouble } = document;
  if (!trouble || (trouble.state === 'failed' && document.isSaved)) return null;
  const { headline, words, actions } = adviceFor(document, trouble);
  return (
    <div class="notice saving-notice">
      <p role="alert">
        {isNamed && `${document.file}: `}
        <strong>{headline}</strong> {words}
      </p>
      {trouble.state === 'conflict' && <Clashes parts={trouble.parts} />}
      <Failure error={error} />
      <div class="actions">
        {Object.entries(actions).map(([label, action]) => (
          <button type="button" onClick={() => run(action)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
