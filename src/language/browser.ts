import { createTranslate, type Translate } from './wording.ts';

let lent: Translate | undefined;
let english: Translate | undefined;

const current = (): Translate => lent ?? (english ??= createTranslate({}, 'en'));

/**
 * The site's words, for code that runs in the browser. The site's bundler replaces each use with its result, so the
 * wording must be a literal, and the values an object literal. Anywhere else it gives English, except within `withWords`.
 */
export const t = /* @__PURE__ */ new Proxy((() => '') as unknown as Translate, {
  apply: (_target, _this, given: Parameters<Translate>) => current()(...given),
  get: (_target, name: keyof Translate) => current()[name],
});

/** Runs browser code on the server, in a campaign's words. They last only until `work` returns, so it can't be async. */
export function withWords<Result>(words: Translate, work: () => Result): Result {
  const before = lent;
  lent = words;
  try {
    return work();
  } finally {
    lent = before;
  }
}
