const stated =
  /^[^.;:!?\d(]{0,40}?(?:\(|, |\b(?:but|with an?) )(at least|(?:never|not?) (?:less than|lower than|below)|min(?:imum(?: of)?|\.)?) (\d+)(?= ?(?:[).,;]|$))/i;

/**
 * The least that dice in the text can give, where the words after them say so: `damage (minimum 2)`. "At least"
 * and "no less than" count only with 0 or 1, since `2d6 (at least 7)` is more likely a target to reach.
 */
export function floorAfter(words: string): number | undefined {
  const [, phrase, figures] = stated.exec(words.replace(/\s+/g, ' ').trimEnd()) ?? [];
  const floor = Number(figures);
  return phrase && (floor <= 1 || /^min/i.test(phrase)) ? floor : undefined;
}
