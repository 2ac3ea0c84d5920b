// What was said at the table, as against what the GM notes down.
import { allWordsOf, is, startsWithArticle, wordsOf, type Matcher } from './vocabulary.ts';

/** Not a name in quotation marks, after which the sentence goes on. */
export const opensQuotation = /^[^\p{L}\d]{0,6}["“„«»‘'](?!\p{L}+["”“»«] \p{Ll})/u;

/** No phrase that is sought here has more words. */
const lengths = [1, 2, 3, 4, 5, 6];

function opensWith(isPhrase: Matcher, words: string[]): boolean {
  return lengths.some((length) => length <= words.length && isPhrase(words.slice(0, length)));
}

function holds(isPhrase: Matcher, words: string[]): boolean {
  return words.some((_word, at) => opensWith(isPhrase, words.slice(at, at + lengths.length)));
}

/** "Roll for Perception" or "Make a Strength check", but not "Make Odo the cultist". */
function callsForRoll(sentence: string): boolean {
  const words = wordsOf(sentence).filter((word) => !is.about([word]));
  if (words.length > 5 || !opensWith(is.roll, words)) return false;
  return words.length <= 2 || holds(is.rolled, words) || /\b\d*[dw]\d/i.test(sentence);
}

/** Whether a description has a bracket, or a word such as "really", which tells more than the table can see. */
function confides(text: string): boolean {
  return /[([]/.test(text) || holds(is.truth, wordsOf(text));
}

/** "You see a door", but not "You see, he lies" or "You meet Odo, who is really a spy". */
function narrates(sentence: string): boolean {
  const opening = wordsOf(sentence.split(/[,:;]/)[0]!);
  return (
    opensWith(is.narration, opening) &&
    (opening.length > 2 || !/[,:;]/.test(sentence)) &&
    !confides(sentence) &&
    !holds((words) => is.later(words) || is.secret(words), wordsOf(sentence))
  );
}

/** Whether the GM's words can only be for the table. A "you" is not enough, since notes say that to their writer. */
export function isSaidToTable(text: string): boolean {
  const sentences = text.split(/(?<=[.!?…])\s/).filter((sentence) => /\p{L}/u.test(sentence));
  return (
    (is.prompt(wordsOf(sentences.at(-1) ?? '')) && !confides(text)) ||
    sentences.every((sentence) => narrates(sentence) || callsForRoll(sentence))
  );
}

/** Whether the GM's words are about the players or the plot, which makes them a note even among speeches. */
export function soundsLikeAside(text: string): boolean {
  if (opensQuotation.test(text)) return false;
  const words = wordsOf(text);
  return holds(is.aside, words) || words.some((word) => is.players([word]));
}

/** Whether a label may be someone's name, as "Anna (Kira)" or "Player 1" may, and "Home" or "He said" can't. */
export function mayNameSpeaker(label: string): boolean {
  const name = label.replace(/\(.*/, '').trim();
  return (
    /^\S+(?: [\p{Lu}\d]\S*){0,2}$/u.test(name) && !is.fact(wordsOf(name).filter((word) => !/\d/.test(word)))
  );
}

/** Whether a line after someone's name reads as speech rather than as a fact about them. */
export function soundsSpoken(text: string): boolean {
  if (opensQuotation.test(text) || /[?!]|^i |^non?(?:[.,]|$)/i.test(text)) return true;
  if (/(?<!\p{L})I(?:['’]| \p{Ll})/u.test(text) || opensWith(is.reply, wordsOf(text))) return true;
  return allWordsOf(text).some((word) => is.speaker([word]) || is.listener([word]));
}

/** Whether a line may be a player's, telling what their character does: "Anna: Kira picks the lock". */
export function soundsLikeMove(label: string, text: string): boolean {
  const name = allWordsOf(label).slice(0, 1);
  return (is.givenName(name) || is.players(name)) && !startsWithArticle(text);
}
