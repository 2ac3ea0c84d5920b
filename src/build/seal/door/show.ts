import type { Outcome } from '../../../base/offline-messages.ts';

export type Message =
  Exclude<Outcome, 'open'> | 'opening' | 'incomplete' | 'insecure' | 'unsupported' | 'not-found';

export const part = (id: string): HTMLElement => document.getElementById(id)!;

interface Offers {
  /** A link for the reader to take elsewhere. */
  copy?: string;
  /** The front page's URL, if that can be read. */
  home?: string;
}

export function show(message: Message, { copy, home }: Offers = {}): void {
  for (const section of document.querySelectorAll('section')) section.hidden = section.id !== message;
  part('retry').hidden = !['unreachable', 'broken'].includes(message);
  part('paste').hidden = !['no-key', 'incomplete', 'refused', 'shut-out'].includes(message);
  part('copy').hidden = !copy;
  part('copy').querySelector('input')!.value = copy ?? '';
  part('home').hidden = !home;
  if (home) part('home').querySelector('a')!.href = home;
}

/** Calls `use` with a form's field when it is sent. */
export function onSubmit(id: string, use: (field: HTMLInputElement) => void): void {
  part(id).onsubmit = (event) => {
    event.preventDefault();
    use(part(id).querySelector('input')!);
  };
}
