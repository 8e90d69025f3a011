import { Signal } from '../../base/signal';

/** A page, as Toggle Game sees it. */
export interface OpenPage {
  readonly isTab: boolean;
  readonly hasFocus: boolean;
  isInSight(): Promise<boolean>;
  reveal(): void;
}

/** The window's open pages. */
export class Pages {
  /** One of them has got the focus: from the player's click, or else from the editor. */
  readonly focused = new Signal<{ byClick: boolean }>();
  /** The player has clicked on one, brought one into sight, or run one of our commands. */
  readonly askedFor = new Signal();
  readonly hiddenChanged = new Signal();
  readonly open = new Set<OpenPage>();
  /** Toggle Game has left them blank. */
  isHidden = false;

  get withFocus(): OpenPage | undefined {
    return [...this.open].find((page) => page.hasFocus);
  }

  async isAnyInSight(): Promise<boolean> {
    return (await Promise.all([...this.open].map((page) => page.isInSight()))).includes(true);
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.hiddenChanged.fire();
  }
}
