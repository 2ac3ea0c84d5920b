// Labels that are as often everyday words, such as "GM:" and "Hidden:", are told apart by the text that they head.
import { allWordsOf, is, startsWithArticle, wordsOf } from './vocabulary.ts';

/** Not a name in quotation marks, after which the sentence goes on. */
const opensQuotation = /^[^\p{L}\d]{0,6}["“„«»‘'](?!\p{L}+["”“»«] \p{Ll})/u;

/** Small words that may stand among people's names. */
const amongNames = /^(?:and|und|et|y|e|with|mit|avec|con|van|von|de|der|du|da|di|la|le|aka)$/;

/** Whether a label names the GM, who may be speaking, be given credit, or be keeping a note. */
export function namesTheGm(label: string): boolean {
  const words = wordsOf(label);
  return is.gm(words) || (is.gmInPhrases(words) && !startsWithArticle(label));
}

/** Whether the words after "GM:" may be a note, being no credit, no modifier and nothing said to the table. */
export function mayBeGmsNote(label: string, text: string): boolean {
  const said = text.replace(/\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)/g, 'Name').split(/[|(·•]|<br/)[0]!;
  const typed = said.match(/[\p{L}\d][\p{L}\d'’.@_-]*/gu) ?? [];
  const words = allWordsOf(said);
  if (opensQuotation.test(said) || /^\d/.test(words[0] ?? '')) return false;
  if (words.some((word) => is.players([word]))) return typed.length > 2;
  if (words.some((word) => is.listener([word])) || (words.length <= 5 && is.roll(words.slice(0, 1))))
    return false;
  // "Master: an old wizard" is a fact about a servant.
  if (!is.gm(wordsOf(label)) && !/[.!?…]/.test(said) && typed.length <= 5) return false;
  const isShouted = typed.length > 3 && said === said.toUpperCase();
  return (
    isShouted || (typed.length > 1 && typed.some((word) => /^\p{Ll}/u.test(word) && !amongNames.test(word)))
  );
}

/** Whether a line after someone's name reads as speech rather than as a fact about them. */
export function soundsSpoken(text: string): boolean {
  if (opensQuotation.test(text) || / \S+[?!]| [?!]|^i |(?<!\p{L})I(?:['’]| \p{Ll})/u.test(text)) return true;
  return allWordsOf(text).some((word) => is.speaker([word]) || is.listener([word]));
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

/** Whether a label heads a character's words that are no turn in a conversation, as "Motto" does. */
export function namesSaying(label: string): boolean {
  return is.saying(wordsOf(label));
}

/** Whether a label is "GM", "Hidden", or one such as "Secret identity", which the players may or may not know. */
export function isEverydayLabel(label: string): boolean {
  return namesTheGm(label) || saysHidden(label) || is.hiddenSide(wordsOf(label));
}
