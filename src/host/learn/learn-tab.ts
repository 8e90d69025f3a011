import * as vscode from 'vscode';
import { fromLearnPage, type FromLearnPage, type Place, type ToLearnPage } from '../../protocol/learn-page';
import { refusals, titles } from '../../text/editor';
import type { Trainer } from '../../training/trainer';
import { Page } from '../pages/page';
import { addTabView } from '../pages/tab-view';
import type { Services } from '../services';
import { onSettingsChanged, readPreferences } from '../settings';
import { Refusal, showFailures } from '../workbench/notifications';
import type { CourseOffer } from './course-offer';

export const LEARN_VIEW_TYPE = 'minesweeper.learn';

/** The window's one tab for the course and the drills. */
export class LearnTab implements vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;
  /** Loaded on first use. It outlives the tab, so that a hidden tab comes back as it was. */
  private trainer?: Promise<Trainer>;
  private hasEntered = false;

  constructor(
    private readonly services: Services,
    private readonly courseOffer: CourseOffer,
  ) {}

  /** Without a place, it shows where the player was. */
  async show(place?: Place): Promise<void> {
    const trainer = await this.load();
    this.courseOffer.withdraw();
    if (place) {
      this.hasEntered = true;
      await trainer.go(place);
    }
    if (this.panel) this.panel.reveal();
    else this.adopt(this.services.tabs.create(LEARN_VIEW_TYPE, titles.learn()), trainer);
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    const trainer = await this.load();
    this.panel?.dispose();
    this.adopt(panel, trainer);
  }

  private load(): Promise<Trainer> {
    return (this.trainer ??= import('../../training/trainer').then(({ Trainer }) => {
      const trainer = new Trainer(this.services);
      // These tick off steps of the walkthrough.
      trainer.finishedLesson.on((id) => {
        const key = id === 'chords' ? 'hasLearnedChords' : 'hasFinishedLesson';
        void vscode.commands.executeCommand('setContext', `minesweeper.${key}`, true);
      });
      return trainer;
    }));
  }

  private async receive(trainer: Trainer, message: FromLearnPage, post: () => void): Promise<void> {
    switch (message.type) {
      case 'ready':
        if (this.hasEntered) post();
        else await trainer.go(message.place ?? { kind: 'overview' });
        this.hasEntered = true;
        return trainer.catchUp();
      case 'go':
        return trainer.go(message.place);
      case 'move':
        return trainer.play(message.exerciseId, message.gesture, message.square);
      case 'action':
        return trainer.perform(message.exerciseId, message.action);
      case 'newGame':
        await vscode.commands.executeCommand('minesweeper.newGame');
    }
  }

  private adopt(panel: vscode.WebviewPanel, trainer: Trainer): void {
    const { activeView, library, playerReturned, tabs } = this.services;
    const post = (): void => page.post({ type: 'view', view: trainer.view, preferences: readPreferences() });
    const catchUp = (): void => {
      if (panel.visible && trainer.view.kind === 'overview') void showFailures(() => trainer.catchUp());
    };
    const hint = (): void => {
      const shown = trainer.view;
      if (shown.kind !== 'exercise') throw new Refusal(refusals.noBoardInView());
      void showFailures(() => trainer.perform(shown.id, 'hint'));
    };
    const page = new Page<FromLearnPage, ToLearnPage>(panel, this.services, {
      name: 'learn',
      schema: fromLearnPage,
      receive: (message) => this.receive(trainer, message, post),
    });
    page.own(
      ...addTabView(activeView, panel, page.focused, { kind: 'training', hint }),
      trainer.changed.on(post),
      onSettingsChanged(post),
      library.changed.on(catchUp),
      playerReturned.on(catchUp),
      { dispose: () => (this.panel = undefined) },
    );
    tabs.adopt(panel, () => this.show());
    this.panel = panel;
  }
}
