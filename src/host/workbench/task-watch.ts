import * as vscode from 'vscode';
import { LongRuns } from '../../play/long-runs';
import type { Services } from '../services';

/** The editor names a task's terminal after the task, in some versions behind "Task - ". */
function isTerminalOf(task: vscode.Task, { name }: vscode.Terminal): boolean {
  return name === task.name || name.endsWith(` ${task.name}`);
}

async function showTerminalOf(task: vscode.Task): Promise<void> {
  const terminal = vscode.window.terminals.findLast((each) => isTerminalOf(task, each));
  if (terminal) terminal.show();
  else await vscode.commands.executeCommand('workbench.action.terminal.focus');
}

/** Tells the player at the board when a long task or terminal command ends. */
export function watchTasks({ activeView, settings, time }: Services): vscode.Disposable {
  const runs = new LongRuns(time);
  const end = (run: object, name: string, exitCode: number | undefined, goThere: () => unknown): void => {
    const task = runs.end(run, name, exitCode);
    if (task && settings.isOn('announceTasks')) activeView.front?.tellOfTask?.(task, goThere);
  };
  /** By name. A task's terminal may get its name late, and report its command's end after the task's. */
  const endedTasks = new Map<string, vscode.Task>();
  const isTaskTerminal = (terminal: vscode.Terminal): boolean =>
    [...endedTasks.values(), ...vscode.tasks.taskExecutions.map(({ task }) => task)].some((task) =>
      isTerminalOf(task, terminal),
    );
  return vscode.Disposable.from(
    vscode.tasks.onDidStartTaskProcess(({ execution }) => runs.start(execution)),
    vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
      const { task } = execution;
      endedTasks.set(task.name, task);
      end(execution, task.name, exitCode, () => showTerminalOf(task));
    }),
    vscode.window.onDidStartTerminalShellExecution(({ execution }) => runs.start(execution)),
    vscode.window.onDidEndTerminalShellExecution(({ execution, exitCode, terminal }) => {
      // A task's terminal reports the task's command as well, which would take the place of its name.
      if (isTaskTerminal(terminal)) return;
      end(execution, execution.commandLine.value.trim() || terminal.name, exitCode, () => terminal.show());
    }),
  );
}
