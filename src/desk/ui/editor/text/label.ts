import { Decoration, WidgetType } from '@codemirror/view';

export class Label extends WidgetType {
  readonly words: string;
  readonly style: string;

  constructor(words: string, style: string) {
    super();
    this.words = words;
    this.style = style;
  }

  override eq(other: Label): boolean {
    return other.words === this.words && other.style === this.style;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), { textContent: this.words, className: this.style });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** Shows words in place of some marks. */
export function label(words: string, style: string): Decoration {
  return Decoration.replace({ widget: new Label(words, style) });
}
