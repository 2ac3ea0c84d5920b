/**
 * The forms of question that show what an answer will look like: "how long" is answered with hours or days. Each has
 * the words that ask it, which are plain, and the words that answer it, as written. Both are regular expressions.
 */
export type QuestionForms = Record<Form, [asks: string, answers: string]>;

/** A question for a yes or a no has two forms: it is answered by what is `allowed`, and by what is `denied`. */
export type Form =
  'time' | 'price' | 'distance' | 'amount' | 'dice' | 'allowed' | 'denied' | 'condition' | 'meaning';

export interface Expectation {
  form: Form;
  answer: RegExp;
}

/** Matches any of these alternatives as whole words. */
export function anyOf(alternatives: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${alternatives})(?!\p{L})`, 'iu');
}

/** Gives a function from a query's plain words to what its answer is expected to hold. */
export function expecting(forms: QuestionForms): (words: string[]) => Expectation[] {
  const patterns = Object.entries(forms).map(([form, [asks, answers]]) => ({
    form: form as Form,
    question: anyOf(asks),
    answer: anyOf(answers),
  }));
  return (words) => patterns.filter(({ question }) => question.test(words.join(' ')));
}
