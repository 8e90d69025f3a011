import type * as vscode from 'vscode';
import type { Signal } from '../base/signal';
import type { WindowGames } from '../library/window';
import type { GameServices } from '../play/services';
import type { Language } from '../text/language';
import type { ActiveView } from './active-view';
import type { Tabs } from './pages/tabs';
import type { PlayerTimeZone } from './pages/time-zone';

/** What all views and commands draw on. */
export interface Services extends WindowGames, GameServices {
  extensionUri: vscode.Uri;
  language: Language;
  activeView: ActiveView;
  tabs: Tabs;
  timeZone: PlayerTimeZone;
  /** The window or one of our views got the focus. Another window may have played meanwhile. */
  playerReturned: Signal;
  /** Keeps the workers running throughout a long row of jobs. */
  keepingWorkers<T>(work: () => Promise<T>): Promise<T>;
}
