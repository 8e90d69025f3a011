import { render, type ComponentChild } from 'preact';
import { createDiv } from './dom';

/** All that a page shows. A change is drawn at once, so the code that follows it finds the page up to date. */
export class Store<State extends object> {
  private readonly root = document.body.appendChild(createDiv());
  private view?: (state: State) => ComponentChild;

  constructor(public state: State) {}

  drawWith(view: (state: State) => ComponentChild): void {
    this.view = view;
  }

  update(change: Partial<State> = {}): void {
    this.state = { ...this.state, ...change };
    render(this.view?.(this.state), this.root);
  }
}
