import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useEvents } from '../events.ts';
import { documents, onAnyDocument, type PageDocument } from './document.ts';
import './saving.css';
import { TroubleNotice } from './TroubleNotice.tsx';

/** Renders again when what `read` gives has changed, and so not for every key. */
function useDocuments(read: () => unknown[]): void {
  const [, setSeen] = useState(read);
  useEffect(() => {
    const look = (): void =>
      setSeen((seen) => {
        const now = read();
        return now.length === seen.length && now.every((each, index) => each === seen[index]) ? seen : now;
      });
    look();
    return onAnyDocument(look);
  });
}

/** A word or two for a toolbar: whether the document is saved. */
export function SaveStatus({ document }: { document: PageDocument }): JSX.Element {
  const own = documents.get(document.file)!;
  const read = (): string => {
    if (own.trouble?.state === 'gone' || (own.trouble && !own.isSaved)) return 'Not saved';
    return own.isSaved ? 'Saved' : 'Saving…';
  };
  useDocuments(() => [read()]);
  return <span class={read() === 'Not saved' ? 'save-status error' : 'save-status meta'}>{read()}</span>;
}

/** The documents whose own notices are on show. */
const onShow = new Set<PageDocument>();
let showOthers = (): void => {};

/** Goes above the text. It is empty unless the GM has to know or do something, such as settle a conflict. */
export function SaveNotices({ document }: { document: PageDocument }): JSX.Element {
  const own = documents.get(document.file)!;
  useDocuments(() => [own.trouble, own.isSaved]);
  useLayoutEffect(() => {
    onShow.add(document);
    showOthers();
    return () => {
      onShow.delete(document);
      showOthers();
    };
  }, [document]);
  return <TroubleNotice document={own} />;
}

/** For every screen: that the desk has stopped, and what is unsaved in pages that aren't in view. */
export function OtherNotices(): JSX.Element {
  const [isStopped, setStopped] = useState(false);
  const [, setRound] = useState(0);
  showOthers = () => setRound((round) => round + 1);
  useEvents(({ type }) => setStopped(type === 'disconnected'));
  const troubled = (): PageDocument[] =>
    [...documents.values()].filter((each) => each.trouble && !each.isSaved);
  useDocuments(() => troubled().map(({ file }) => documents.get(file)!.trouble));
  const isQuiet = troubled().length === 0;
  const others = troubled().filter((each) => !onShow.has(each));
  if (others.length === 0 && !(isStopped && isQuiet)) return <></>;
  return (
    <section class="other-notices" aria-label="Saving">
      {isQuiet && (
        <p class="notice saving-notice" role="alert">
          Questcrier has stopped. Double-click “Open desk” in your campaign’s folder, and this tab will carry
          on.
        </p>
      )}
      {others.map(({ file }) => (
        <TroubleNotice key={file} document={documents.get(file)!} isNamed />
      ))}
    </section>
  );
}
