import type * as vscode from 'vscode';
import type { LiveGame } from '../../play/live-game';

const KEY = 'hasOfferedCourse';

/** The course is offered on one fresh board, and never again. */
export class CourseOffer {
  private gameId?: string;

  constructor(private readonly memory: vscode.Memento) {}

  isFor({ id, status }: LiveGame): boolean {
    if (status === 'ready' && !this.memory.get(KEY)) {
      this.gameId = id;
      void this.memory.update(KEY, true);
    }
    return id === this.gameId;
  }

  /** The player has found the course. */
  withdraw(): void {
    this.gameId = undefined;
    void this.memory.update(KEY, true);
  }
}
