import * as vscode from 'vscode';
import type { Disposable } from '../../base/disposable';
import { newRecord, type GameRecord } from '../../records/record';
import { sizeOrDefault } from '../../settings/size';
import { titles } from '../../text/editor';
import type { View } from '../active-view';
import type { CourseOffer } from '../learn/course-offer';
import { surfaceOf, type Surface } from '../pages/surface';
import { gameIdIn, tabsOf } from '../pages/tabs';
import type { Services } from '../services';
import {
  readLocation,
  readSize,
  rulesFor,
  showSettingsProblem,
  writeLocation,
  type Location,
} from '../settings';
import { GameView } from './game-view';

export const GAME_VIEW_TYPE = 'minesweeper.game';
/** package.json shows each of these views only while it is the chosen location, and is not hidden. */
export const VIEW_IDS = { sideBar: 'minesweeper.sideBar', panel: 'minesweeper.panel' };

/** Time for the editor to hand over a tab that it is restoring. */
const HANDOVER_MS = 1500;

/** Shows the session's current game, in the one place that the player has chosen: a tab, the side bar or the panel. */
export class MainGame implements vscode.WebviewPanelSerializer, vscode.WebviewViewProvider {
  private shown?: { view: GameView; location: Location; close(): void };
  /** Each waits for the view to have a game to show, or to close. */
  private waiting: (() => void)[] = [];
  private isViewHidden = false;
  /** The player has asked for the game, as against the editor restoring its view. */
  private wasAskedFor = false;
  /** A view that is focused before its page has loaded may not pass the focus on to it. */
  private isOwedFocus = false;

  constructor(
    private readonly services: Services,
    private readonly courseOffer: CourseOffer,
  ) {
    const { session } = services;
    session.replaced.on((game) => this.shown?.view.show({ kind: 'game', game }));
    session.noted.on(() => this.postNote());
  }

  /** The location of the view in the side bar or the panel, if that is in sight. */
  get visibleViewLocation(): Location | undefined {
    const { view, location } = this.shown ?? {};
    return view?.isVisible && location !== 'editor' ? location : undefined;
  }

  async newGame(): Promise<void> {
    if (this.startNewGame()) await this.reveal();
  }

  async play(record: GameRecord): Promise<void> {
    this.services.session.start(record);
    await this.reveal();
  }

  /** Shows the current game, or else the one that the window had before, or else a new one. */
  async show(): Promise<View | undefined> {
    const loaded = this.services.session.current
      ? undefined
      : new Promise<void>((resolve) => this.waiting.push(resolve));
    await this.reveal();
    await loaded;
    return this.shown?.view;
  }

  async moveTo(location: Location): Promise<void> {
    // The panel would otherwise fall back on its terminal, and start a shell that nobody asked for.
    if (this.visibleViewLocation === 'panel' && location !== 'panel' && vscode.window.terminals.length === 0)
      await vscode.commands.executeCommand('workbench.action.closePanel');
    await writeLocation(location);
    await this.show();
  }

  /** Call it when the settings have changed. A game that is in sight moves along with them. */
  async followLocation(): Promise<void> {
    if (!this.shown || this.shown.location === readLocation()) return;
    if (this.shown.view.isVisible && vscode.window.state.focused) await this.reveal();
    else this.shown.close();
  }

  /** Takes the view out of the side bar or the panel, icon and all, until the game is next shown. */
  hideView(): Thenable<unknown> {
    return this.setViewHidden(true);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    if (readLocation() === 'editor') this.adoptTab(panel, gameIdIn(state));
    else panel.dispose();
    return Promise.resolve();
  }

  resolveWebviewView(view: vscode.WebviewView, { state }: vscode.WebviewViewResolveContext): void {
    const location = view.viewType === VIEW_IDS.panel ? 'panel' : 'sideBar';
    // The editor itself closes a view, once its condition in package.json no longer holds.
    this.adopt(surfaceOf(view), location, gameIdIn(state), () => undefined);
  }

  /**
   * When the extension host restarts, the game's tab stays on screen with nobody to answer it, and the editor never
   * hands it over. So a tab that is in sight and is still not ours after a moment is replaced.
   */
  replaceDeadTabs(): Disposable {
    let cancel: (() => void) | undefined;
    const findDead = (): vscode.Tab | undefined =>
      this.shown || readLocation() !== 'editor'
        ? undefined
        : tabsOf(GAME_VIEW_TYPE).find(({ isActive }) => isActive);
    const check = (): void => {
      cancel?.();
      if (!findDead()) return;
      cancel = this.services.time.after(HANDOVER_MS, () => {
        const group = findDead()?.group;
        if (group) this.openTab(!group.isActive);
      });
    };
    check();
    return vscode.Disposable.from(vscode.window.tabGroups.onDidChangeTabs(check), {
      dispose: () => cancel?.(),
    });
  }

  /** Starts a game without showing it, and on the default size if the settings give none that can be used. */
  startAnyGame(): void {
    if (!this.startNewGame()) this.services.session.start(newRecord(rulesFor(sizeOrDefault(readSize()))));
  }

  private startNewGame(): boolean {
    const setting = readSize();
    if ('problem' in setting) void showSettingsProblem(setting.problem);
    else this.services.session.start(newRecord(rulesFor(setting.size)));
    return 'size' in setting;
  }

  private async reveal(): Promise<void> {
    const location = readLocation();
    this.wasAskedFor = true;
    if (location !== 'editor') {
      if (this.shown?.location === 'editor') this.shown.close();
      this.isOwedFocus = this.visibleViewLocation !== location;
      await this.setViewHidden(false);
      await vscode.commands.executeCommand(`${VIEW_IDS[location]}.focus`);
    } else if (this.shown?.location === 'editor') {
      this.shown.view.reveal();
    } else {
      this.openTab(false);
    }
  }

  private async setViewHidden(isHidden: boolean): Promise<void> {
    if (isHidden === this.isViewHidden) return;
    this.isViewHidden = isHidden;
    await vscode.commands.executeCommand('setContext', 'minesweeper.isHidden', isHidden);
  }

  private openTab(preserveFocus: boolean): void {
    this.adoptTab(
      this.services.tabs.create(GAME_VIEW_TYPE, titles.game(), { returnsToColumn: true, preserveFocus }),
    );
  }

  private adoptTab(panel: vscode.WebviewPanel, gameId?: string): void {
    this.services.tabs.adopt(panel, () => this.reveal());
    this.adopt(panel, 'editor', gameId, () => void panel.dispose());
  }

  private adopt(surface: Surface, location: Location, gameId: string | undefined, close: () => void): void {
    const { session } = this.services;
    const endWaiting = (): void => this.waiting.splice(0).forEach((resolve) => resolve());
    const view: GameView = new GameView(surface, this.services, {
      canChooseLevel: true,
      // Revealing the page would take its focus for a moment, and lose the keys typed meanwhile.
      newGame: () => this.startNewGame(),
      start: (record) => session.start(record),
      // The page has the best note of which games are this window's, so restoring them waits for it.
      pageLoaded: async (note) => {
        if (this.isOwedFocus) view.page.post({ type: 'checkFocus' });
        this.isOwedFocus = false;
        await session.restore({ note, gameId }, { keepsEnded: !this.wasAskedFor });
        if (!session.current) this.startAnyGame();
        this.postNote();
        if (session.current && this.courseOffer.isFor(session.current))
          view.page.post({ type: 'offerCourse' });
        endWaiting();
      },
    });
    const before = this.shown;
    this.shown = { view, location, close };
    before?.close();
    surface.onDidDispose(() => {
      if (this.shown?.view !== view) return;
      this.shown = undefined;
      endWaiting();
    });
    if (session.current) view.show({ kind: 'game', game: session.current });
  }

  private postNote(): void {
    const { note } = this.services.session;
    if (note) this.shown?.view.page.post({ type: 'note', note });
  }
}
