/** Milliseconds that a browser may take over one step. It is this long so that a busy machine fails no test. */
export const patience = 120_000;

/** One tab of a browser with a new profile. Elements are named by CSS selectors, and must already be there. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of a JavaScript expression in the page, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click of the mouse, at the element's middle. */
  click(selector: string): Promise<unknown>;
  /** Real keys, sent to whatever has the focus. */
  type(text: string): Promise<unknown>;
  /** Chooses a file in a file input. */
  upload(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
