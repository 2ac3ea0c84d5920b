import { useEffect, useState } from 'preact/hooks';
import type { PageDocument } from '../saving/document.ts';

/** A document's text, or a part of it. The component is drawn again only when that has changed. */
export function useText(document: PageDocument, part = (text: string): string => text): string {
  const [, setShown] = useState(() => part(document.text));
  useEffect(() => {
    const follow = (): void => setShown(part(document.text));
    follow();
    return document.subscribe(follow);
  }, [document]);
  return part(document.text);
}
