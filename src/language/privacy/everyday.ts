// Labels that are as often everyday words, such as "GM:" and "Hidden:", are told apart by the text that they head.
import { isSaidToTable, opensQuotation, soundsLikeAside } from './speech.ts';
import { allWordsOf, is, startsWithArticle, wordsOf } from './vocabulary.ts';

/** Small words that may stand among people's names. */
const amongNames = /^(?:and|und|et|y|e|with|mit|avec|con|van|von|de|der|du|da|di|la|le|aka)$/;

/** A word for "is", which makes a few words a statement. */
const copula = /^(?:is|was|ist|war|est|es|è|era)$/;

/** The "GM" of "GM (Jerry)". */
const titleIn = (label: string): string[] => wordsOf(label.replace(/ \(.*/, ''));

/** Whether a label names the GM, who may be speaking, be given credit, or be keeping a note. */
export function namesTheGm(label: string): boolean {
  const words = titleIn(label);
  return is.gm(words) || (is.gmInPhrases(words) && !startsWithArticle(label));
}

/** Whether the words after "GM:" may be a note, being no credit, no modifier and nothing said to the table. */
export function mayBeGmsNote(label: string, text: string): boolean {
  const whole = text.replace(/\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)/g, 'Name');
  const said = whole.split(/[|(·•]|<br/).find((part) => /[\p{L}\d]/u.test(part)) ?? '';
  const typed = said.match(/[\p{L}\d][\p{L}\d'’.@_-]*/gu) ?? [];
  if (opensQuotation.test(said) || /^[+−–±-]\d/.test(said)) return false;
  if (typed.length > 2 && soundsLikeAside(said)) return true;
  if (isSaidToTable(whole.split('|')[0]!)) return false;
  // "Master: an old wizard" is a fact about a servant.
  const isStatement = /[.!?…]/.test(said) || typed.length > 5 || typed.some((word) => copula.test(word));
  if (!is.gm(titleIn(label)) && !isStatement) return false;
  const isShouted = typed.length > 3 && said === said.toUpperCase();
  return (
    isShouted || (typed.length > 1 && typed.some((word) => /^\p{Ll}/u.test(word) && !amongNames.test(word)))
  );
}

/** Whether a label is "Hidden", which may as well be a condition. A "Cache" without its accent is a hoard. */
export function saysHidden(label: string): boolean {
  return is.unseen(wordsOf(label)) && !/^cache\b/i.test(label);
}

/** Whether the words after "Hidden:" say how the game is played. */
export function soundsLikeRule(text: string): boolean {
  const words = allWordsOf(text);
  return (
    /(?<![\p{L}\d])[+−-]\d/u.test(text) ||
    words.some((word, at) => is.rule([word]) || (at < 3 && is.listener([word]))) ||
    words.filter((word) => is.ruleOrStory([word])).length > 1
  );
}

/** Whether a heading or label is "Conditions" or one such as "Prone", among which "Hidden" is one more. */
export function namesCondition(name: string): boolean {
  return allWordsOf(name).some((word) => is.condition([word]));
}

/** Whether a label is "GM", "To the GM", "Hidden", or one such as "Secret identity", which the players may know. */
export function isEverydayLabel(label: string): boolean {
  const words = wordsOf(label);
  return (
    namesTheGm(label) ||
    saysHidden(label) ||
    is.hiddenSide(words) ||
    (is.sentToGm(words) && /^\p{Lu}/u.test(label))
  );
}
