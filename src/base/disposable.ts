export interface Disposable {
  dispose(): void;
}

/** Collects subscriptions so that they can be ended together. It can be filled again afterwards. */
export class Disposables implements Disposable {
  private items: Disposable[] = [];

  add(...items: Disposable[]): void {
    this.items.push(...items);
  }

  dispose(): void {
    for (const item of this.items.splice(0)) item.dispose();
  }
}
