import type { Typing } from '../../../authoring/save-text.ts';
import { applySplice, spliceBetween, type Splice } from '../../../base/splice.ts';
import { api, json } from '../api.ts';
import { seal, unseal } from './seal.ts';

// Text that couldn't be saved is kept twice. Local storage holds more, but belongs to one port. Cookies are shared by
// all ports, so a desk that comes back on another still finds them.

type Kept = Omit<Typing, 'base'> & { toBase: Splice };

const prefix = 'questcrier-unsaved-';
/** A browser sends these to one address alone, so they burden no other request or program. */
const cookieRules = 'Path=/desk/api/pages/unsaved; SameSite=Strict';
const cookieLength = 3900;
/** A browser keeps 180 for a host, and sends about 250 kB at most. */
const mostCookies = 48;

/** How many cookies each writer's text takes. */
const cookieCounts = new Map<string, number>();

function setCookies(writer: string, parts: string[]): void {
  for (let index = 0; index < Math.max(parts.length, cookieCounts.get(writer) ?? 0); index++) {
    const days = index < parts.length ? 365 : 0;
    document.cookie = `${prefix}${writer}-${index}=${parts[index] ?? ''}; ${cookieRules}; Max-Age=${days * 86400}`;
  }
  cookieCounts.set(writer, parts.length);
}

/** Gives false if there was no room for it in cookies. */
export function keepUnsaved({ base, ...typing }: Typing): boolean {
  const sealed = seal({ ...typing, toBase: spliceBetween(typing.text, base) } satisfies Kept);
  try {
    localStorage.setItem(prefix + typing.writer, sealed);
  } catch {
    // It is full or switched off, which leaves the cookies.
  }
  const parts = sealed.match(new RegExp(`.{1,${cookieLength}}`, 'g'))!;
  const taken = [...cookieCounts].reduce(
    (sum, [writer, count]) => sum + (writer === typing.writer ? 0 : count),
    0,
  );
  const fits = taken + parts.length <= mostCookies;
  setCookies(typing.writer, fits ? parts : []);
  return fits;
}

export function forgetUnsaved(writer: string): void {
  if (!cookieCounts.has(writer)) return;
  setCookies(writer, []);
  cookieCounts.delete(writer);
  storage()?.removeItem(prefix + writer);
}

function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** What any tab of this desk has left unsaved. */
export async function findUnsaved(): Promise<Typing[]> {
  const { cookies } = await json(api.pages.unsaved.$get());
  const parts = new Map<string, string[]>();
  for (const [name, value] of Object.entries(cookies)) {
    const [, writer, index] = new RegExp(`^${prefix}(\\w+)-(\\d{1,2})$`).exec(name) ?? [];
    if (writer) parts.set(writer, Object.assign(parts.get(writer) ?? [], { [index!]: value }));
  }
  const stored = Object.entries<string>(storage() ?? {}).filter(([name]) => name.startsWith(prefix));
  const copies = [...[...parts.values()].map((each) => each.join('')), ...stored.map(([, sealed]) => sealed)]
    .flatMap((sealed) => unseal<Kept>(sealed) ?? [])
    .sort((a, b) => a.edit - b.edit);
  return [...new Map(copies.map((copy) => [copy.writer, copy])).values()].map(({ toBase, ...typing }) => {
    cookieCounts.set(typing.writer, parts.get(typing.writer)?.length ?? 0);
    return { ...typing, base: applySplice(typing.text, toBase) };
  });
}
