import * as vscode from 'vscode';
import type { Disposable } from '../../base/disposable';
import { newRecord, type GameRecord } from '../../records/record';
import { sizeOrDefault } from '../../settings/size';
import { titles } from '../../text/editor';
import type { View } from '../active-view';
import { gameIdIn, openTab, setTabIcon, tabsOf } from '../pages/tabs';
import type { Services } from '../services';
import { readSize, rulesFor, showSettingsProblem } from '../settings';
import { GameView } from './game-view';

export const GAME_VIEW_TYPE = 'minesweeper.game';

/** Time for the editor to hand over a tab that it is restoring. */
const HANDOVER_MS = 1500;

/** The window's one game tab, which shows the session's current game. */
export class GameTab implements vscode.WebviewPanelSerializer {
  private view?: GameView;
  /** Settles when the tab has a game to show, or has closed. */
  private loaded?: Promise<void>;

  constructor(private readonly services: Services) {
    const { session } = services;
    session.replaced.on((game) => this.view?.show({ kind: 'game', game }));
    session.noted.on(() => this.postNote());
  }

  newGame(): void {
    if (this.startNewGame()) this.reveal();
  }

  play(record: GameRecord): void {
    this.services.session.start(record);
    this.reveal();
  }

  /** Shows the current game, or else the one that the window had before, or else a new one. */
  async show(): Promise<View | undefined> {
    this.reveal();
    if (!this.services.session.current) await this.loaded;
    return this.view;
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    this.view?.panel.dispose();
    this.adopt(panel, { gameId: gameIdIn(state), keepsEnded: true });
    return Promise.resolve();
  }

  /**
   * When the extension host restarts, the game's tab stays on screen with nobody to answer it, and the editor never
   * hands it over. So a tab that is in sight and is still not ours after a moment is replaced.
   */
  replaceDeadTabs(): Disposable {
    let cancel: (() => void) | undefined;
    const findDead = (): vscode.Tab | undefined =>
      this.view ? undefined : tabsOf(GAME_VIEW_TYPE).find(({ isActive }) => isActive);
    const check = (): void => {
      cancel?.();
      if (!findDead()) return;
      cancel = this.services.time.after(HANDOVER_MS, () => {
        const group = findDead()?.group;
        if (!group) return;
        const place = { viewColumn: group.viewColumn, preserveFocus: !group.isActive };
        this.adopt(openTab(GAME_VIEW_TYPE, titles.game(), place), { keepsEnded: true });
      });
    };
    check();
    return vscode.Disposable.from(vscode.window.tabGroups.onDidChangeTabs(check), {
      dispose: () => cancel?.(),
    });
  }

  private startNewGame(): boolean {
    const setting = readSize();
    if ('problem' in setting) void showSettingsProblem(setting.problem);
    else this.services.session.start(newRecord(rulesFor(setting.size)));
    return 'size' in setting;
  }

  private reveal(): void {
    if (this.view) this.view.reveal();
    else this.adopt(openTab(GAME_VIEW_TYPE, titles.game()), { keepsEnded: false });
  }

  private adopt(
    panel: vscode.WebviewPanel,
    { gameId, keepsEnded }: { gameId?: string; keepsEnded: boolean },
  ): void {
    const { session, extensionUri } = this.services;
    setTabIcon(panel, extensionUri);
    this.loaded = new Promise((resolve) => {
      this.view = new GameView(panel, this.services, {
        canChooseLevel: true,
        // Revealing the page would take its focus for a moment, and lose the keys typed meanwhile.
        newGame: () => this.startNewGame(),
        // The page has the best note of which games are this window's, so restoring them waits for it.
        pageLoaded: async (note) => {
          await session.restore({ note, gameId }, { keepsEnded });
          if (!session.current && !this.startNewGame())
            session.start(newRecord(rulesFor(sizeOrDefault(readSize()))));
          this.postNote();
          resolve();
        },
      });
      panel.onDidDispose(() => {
        this.view = undefined;
        resolve();
      });
    });
    if (session.current) this.view?.show({ kind: 'game', game: session.current });
  }

  private postNote(): void {
    const { note } = this.services.session;
    if (note) this.view?.page.post({ type: 'note', note });
  }
}
