/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../client/announce.ts';

/** A site served without HTTPS has no clipboard, so there the link is shown to be copied by hand. */
export function CopyLink({ link }: { link(): string }): JSX.Element {
  const [state, setState] = useState<'copied' | 'shown'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
      setState('copied');
      announce('Link copied');
    } catch {
      setState('shown');
      announce('Copy the link from the next field');
    }
  }

  return (
    <>
      <button type="button" class="copy" onClick={copy}>
        {state === 'copied' ? 'Link copied' : 'Copy link'}
      </button>
      {state === 'shown' && (
        <input
          readOnly
          aria-label="Link to copy"
          value={link()}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
