import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageDocument } from './document.ts';

function useStatus(document: PageDocument): string {
  const [status, setStatus] = useState(document.status);
  useEffect(() => document.subscribe(() => setStatus(document.status)), [document]);
  return status;
}

/** A word or two for a toolbar: whether the document is saved. */
export function SaveStatus({ document }: { document: PageDocument }): JSX.Element {
  return <span class="meta">{useStatus(document).split('.')[0]}</span>;
}

/** Goes above the text. It is empty unless the GM has to know or do something, such as settle a conflict. */
export function SaveNotices({ document }: { document: PageDocument }): JSX.Element | null {
  const status = useStatus(document);
  return status.startsWith('Not') ? (
    <p class="notice" role="alert">
      {status}
    </p>
  ) : null;
}
