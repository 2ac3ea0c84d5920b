/** Where a result's link leads within its page. It is written in the address after `#at=`. */
export interface Landing {
  /** The id of the row or heading to mark, or of the heading that the `text` stands under. */
  at: string;
  /** The first and last words of the sentence to mark. */
  text?: string;
  end?: string;
  /** The first words of the earlier passage that the screen should start with. If empty, it starts with the title. */
  from?: string;
  /** The column that was asked about, counted from 0. */
  column?: string;
}
