const stated =
  /^[^.;:!?\d(]{0,40}?(?:\(|, |\b(?:but|with an?|aber|mais|pero|ma) )(at least|au moins|al ?menos?|(?:never|not?) (?:less than|lower than|below)|m[ií]n(?:imum(?: of)?|imo|destens|d?\.)?) (\d+)(?= ?(?:[).,;]|$))/i;

/**
 * The least that dice in the text can give, where the words after them say so: `damage (minimum 2)`. "At least"
 * and "no less than" count only with 0 or 1, since `2d6 (at least 7)` is more likely a target to reach.
 */
export function floorAfter(words: string): number | undefined {
  const [, phrase, figures] = stated.exec(words.replace(/\s+/g, ' ').trimEnd()) ?? [];
  const floor = Number(figures);
  return phrase && (floor <= 1 || /^m[ií]n(?!d)/i.test(phrase)) ? floor : undefined;
}
