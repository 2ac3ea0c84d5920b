/**
 * One language's words. Each list is a string with commas between its entries. Capitals, accents, hyphens and
 * spaces make no difference when they are matched.
 */
export interface Language {
  privacy: PrivacyWords;
  addressing: AddressingWords;
}

/** The single words with which GMs say, in any order, that something is for certain players: "only for Anna". */
export interface AddressingWords {
  /** Properties that say whom a letter or the like is addressed to. */
  to: string;
  /** Folders, tags and properties that mark a player's character, whose `player` only says who plays them. */
  character: string;
  for: string;
  /** Words that shut the others out. */
  only: string;
  not: string;
  /** Words that may stand among those, besides articles. */
  others: string;
}

/**
 * How GMs say that something isn't for players. In a phrase, `{gm}` or `{players}` stands for any of their names. A
 * phrase may also offer a choice of words, as in `note/notes`, and a choice that ends with `/` may be left out.
 */
export interface PrivacyWords {
  /** What whoever runs the game is called. */
  gm: string;
  /** Names that mean the GM in this language's phrases, such as "Keeper's notes", but not alone. */
  gmInPhrases: string;
  /** The GM in some games, but just as likely someone in the story. */
  gmOrCharacter: string;
  players: string;
  /** Passed over, except that "The Secret" is a title where "Secret" is a label. */
  articles: string;
  /** Other small words that are passed over. */
  ignored: string;
  /** Phrases that shut players out, such as "GM only". */
  only: string;
  /** The same as an order, which may go on: "Don't tell the players that he lies". */
  warning: string;
  /** Names for the GM's own material, such as "GM notes". */
  notes: string;
  /** Phrases that mean the GM's material when they stand alone, but not in "Questions for the GM". */
  addressed: string;
  /** Phrases that may head a note for the GM, or a player's letter to them. */
  sentToGm: string;
  /** What leads from such a phrase to its subject, as "on" does in "GM notes on the mill". */
  about: string;
  /** "Secret" itself. */
  secret: string;
  /** Words that usually mean "not for players" when they stand alone. */
  private: string;
  /** Words that mean it as a tag or a flag, but are ordinary in a heading. */
  hidden: string;
  draft: string;
  /** Flags that keep a page back when they are off. */
  published: string;
  /** Fields whose value may be "private" or "draft". */
  status: string;
  /** The same, where "hidden" and "none" can only be said of the page. */
  visibility: string;
  yes: string;
  no: string;
  /** What a comment says at the start of a range, at its end, and at either. */
  start: string;
  end: string;
  passage: string;
  /** Words that point at the text to come, as in "the rest of this page". */
  pointer: string;
  /** What the GM writes for players to read, as in "GM tips". */
  column: string;
  /** Names that make a range doubtful, as in "begin twist". */
  plot: string;
  /** As a label, these may be a secret or a creature's condition. */
  unseen: string;
  /** What someone keeps from others, such as "secret identity". */
  hiddenSide: string;
  /** Words that mark speech: the first person, the second, and what opens a reply. */
  speaker: string;
  listener: string;
  reply: string;
  /** What the GM says to the table: the start of a description, and the question that ends one. */
  narration: string;
  prompt: string;
  /** What opens a call for a roll, and what may be called for. */
  roll: string;
  rolled: string;
  /** What the GM would only write to themselves, and what gives a description away as such a note. */
  aside: string;
  truth: string;
  later: string;
  /** Words that mark a rule, and words of which it takes two. */
  rule: string;
  ruleOrStory: string;
  /** What heads a list of conditions, or is in one. */
  condition: string;
  /** What heads a fact about someone, and so is no speaker's name. */
  fact: string;
  /** What players are often called. */
  givenNames: string;
}
