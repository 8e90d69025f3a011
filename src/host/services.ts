import type * as vscode from 'vscode';
import type { Keeper } from '../history/keeper';
import type { Table } from '../play/table';
import type { WorkerClient } from '../worker/client';
import type { GamePanel } from './game-panel';
import type { Stage } from './stage';

/** The parts that reviews, files and sharing all draw on. */
export interface Services {
  extensionUri: vscode.Uri;
  keeper: Keeper;
  table: Table;
  stage: Stage;
  worker: WorkerClient;
  gamePanel: GamePanel;
}
