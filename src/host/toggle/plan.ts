// What Toggle Game does, decided from what is known of the workbench. Nothing here touches the editor.

interface Tab {
  label: string;
  isOurs: boolean;
  /** The tab of the window's own game. */
  isGame?: boolean;
  isPinned?: boolean;
}

/** Groups come in the editor's order, which runs on through the floating windows. */
export interface Group {
  isActive: boolean;
  tabs: Tab[];
}

export interface Workbench {
  /** The argument of the key: see `parsePlace`. */
  place: string;
  groups: Group[];
  /** How many of them are in the active window. */
  groupsInWindow: number;
  /** Which of our views has the focus. `terminal` is the typed game, unless that is in a tab. */
  focus?: 'tab' | 'sideBar' | 'panel' | 'terminal';
  isInSight: boolean;
  /** The game's tab has not been shown since a reload, so the editor has not handed it over. */
  isAsleep: boolean;
  hasShell: boolean;
}

export interface Memory {
  /** Set while the game is hidden. */
  hidden?: { hadFocus: boolean };
  /** Where the player was when the key took them to the game, and the groups just before and after that. */
  origin?: { place: string; before: Group[]; after: Group[] };
  /** The last tab that the player worked in. */
  work?: { group: number; label?: string };
}

/** A step is one of ours, a group to give the focus to, or a command of the editor. */
export type Step =
  | 'hide'
  | 'unhide'
  | 'enter'
  | 'uncoverTab'
  | 'closeGameTab'
  | 'showShell'
  | 'focusShell'
  | { group: number }
  | { command: string; argument?: number };

const action = (name: string): Step => ({ command: `workbench.action.${name}` });

const FOCUS_STEPS = new Map<string, Step>([
  ['terminal', 'focusShell'],
  ['panel', action('focusPanel')],
  ['sidebar', action('focusSideBar')],
  ['explorer', { command: 'workbench.view.explorer' }],
  ['search', { command: 'workbench.view.search.focus' }],
  ['sourcecontrol', { command: 'workbench.scm.focus' }],
  ['auxiliarybar', action('focusAuxiliaryBar')],
]);

interface Place {
  /** In lower case, as are the other names. Any part that `FOCUS_STEPS` lacks stands for the editor. */
  part: string;
  isMaximized: boolean;
  /** The part that was closed, and that the game may open. */
  closed?: string;
  /** The view that the game's own would replace, if it is one that we can bring back. */
  covered?: string;
}

/**
 * No API says which part of the workbench has the focus, is closed or is maximised, or what it shows. So package.json
 * binds the key once for each case, and passes a name such as `terminal`, `editorOverExplorer` or
 * `maximizedTerminalWithoutSideBar`.
 */
export function parsePlace(name = 'editor'): Place {
  const [, maximized, part, closed, covered] =
    /^(maximized)?(.*?)(?:without(.+)|over(.+))?$/s.exec(name.toLowerCase()) ?? [];
  return { part, isMaximized: Boolean(maximized), closed, covered };
}

export const isInEditor = (name: string): boolean => !FOCUS_STEPS.has(parsePlace(name).part);

const hasWork = ({ tabs }: Group): boolean => tabs.some(({ isOurs }) => !isOurs);
const hasGame = ({ tabs }: Group): boolean => tabs.some(({ isGame }) => isGame);

/** Groups are renumbered as they come and go, so the tab's label counts for more than its group's number. */
function groupOfWork(groups: Group[], { work }: Memory): number | undefined {
  const holdsIt = ({ tabs }: Group): boolean =>
    work?.label === undefined ? tabs.length === 0 : tabs.some(({ label }) => label === work.label);
  const candidates = [
    work && groups[work.group] && holdsIt(groups[work.group]) ? work.group : -1,
    groups.findIndex(holdsIt),
    groups.findIndex((group) => group.isActive && hasWork(group)),
    groups.findIndex(hasWork),
  ];
  return candidates.find((index) => index >= 0);
}

/** Changes when the game's tab is moved or pinned, or a group comes or goes. */
function positionOfGame(groups: Group[]): string {
  const tabs = groups.find(hasGame)?.tabs ?? [];
  const index = tabs.findIndex(({ isGame }) => isGame);
  return [groups.length, groups.findIndex(hasGame), index, tabs.at(index)?.isPinned].join();
}

/** A tab is closed only if the key opened it there, and if no group goes along that was there before. */
function mayCloseGameTab({ groups, groupsInWindow }: Workbench, { origin }: Memory): boolean {
  const group = groups.find(hasGame);
  if (!group || !origin || origin.before.some(hasGame)) return false;
  if (positionOfGame(groups) !== positionOfGame(origin.after)) return false;
  // The main window keeps its last group.
  const isLastGroup = group === groups[0] && groupsInWindow === 1;
  return group.tabs.length > 1 || isLastGroup || groups.length > origin.before.length;
}

function leaveTab(now: Workbench, memory: Memory, { part, isMaximized }: Place): Step[] {
  const { groups } = now;
  const active = groups.findIndex(({ isActive }) => isActive);
  const work = groupOfWork(groups, memory) ?? active;
  const steps: Step[] = [];
  if (hasWork(groups[active])) steps.push('uncoverTab');
  if (work !== active) steps.push({ group: work });
  if (mayCloseGameTab(now, memory)) steps.push('closeGameTab');
  // Showing a tab has shrunk it.
  if (isMaximized && part !== 'auxiliarybar') steps.push(action('toggleMaximizedPanel'));
  return steps;
}

/** A view stays in its place, blank, unless it is known what was there before. */
function leaveView({ focus, hasShell }: Workbench, { origin }: Memory, { closed, covered }: Place): Step[] {
  if (focus === 'sideBar') {
    if (closed === 'sidebar') return [action('closeSidebar')];
    return covered === 'explorer' ? [{ command: 'workbench.view.explorer' }] : [];
  }
  if (closed === 'panel') return [action('closePanel')];
  const coversShell = focus === 'terminal' ? origin !== undefined : covered === 'terminal';
  return hasShell && coversShell ? ['showShell'] : [];
}

function leave(now: Workbench, memory: Memory): Step[] {
  const from = parsePlace(memory.origin?.place);
  const isTab = now.focus === 'tab';
  const steps = isTab ? leaveTab(now, memory, from) : leaveView(now, memory, from);
  if (from.isMaximized && from.part === 'auxiliarybar') steps.push(action('maximizeAuxiliaryBar'));
  // The focus would come straight back to a game that is left in that part.
  const isStillOurs = now.focus?.toLowerCase() === from.part && from.part !== 'terminal';
  const isGone = from.part === 'terminal' && !now.hasShell;
  const focusStep = FOCUS_STEPS.get(from.part);
  if (focusStep && !isGone && !isStillOurs) steps.push(focusStep);
  else if (!isTab) steps.push(action('focusActiveEditorGroup'));
  return steps;
}

function enter({ groups, isAsleep }: Workbench): Step[] {
  const group = groups.findIndex(hasGame);
  if (!isAsleep || group < 0) return ['enter'];
  // A new tab in its stead would lose its place and its pin.
  const argument = groups[group].tabs.findIndex(({ isGame }) => isGame);
  return [{ group }, { command: 'workbench.action.openEditorAtIndex', argument }];
}

export interface Plan {
  steps: Step[];
  /** It takes the player to the game. */
  enters: boolean;
}

export function planToggle(now: Workbench, memory: Memory): Plan {
  const { hidden } = memory;
  if (hidden && now.isInSight && !hidden.hadFocus) return { steps: ['unhide'], enters: false };
  if (hidden) return { steps: ['unhide', ...enter(now)], enters: true };
  if (now.focus) return { steps: ['hide', ...leave(now, memory)], enters: false };
  return now.isInSight ? { steps: ['hide'], enters: false } : { steps: enter(now), enters: true };
}
