import * as v from 'valibot';
import * as vscode from 'vscode';
import { realTime } from '../../base/time';
import { gameId } from '../../engine/transcript-json';
import { columnFor, isOurs, placeOf, returnToPlace, tabPlaceSchema, type TabPlace } from './tab-place';

export const WEBVIEW_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

const LONGEST_WAKING_MS = 2000;

/** Opens a tab again after it was hidden, in a column that has to be passed on if `Tabs.open` does not open it. */
type Reopen = (column: vscode.ViewColumn) => unknown;

interface OpenTab {
  reopen: Reopen;
  place?: TabPlace;
}

/** The tabs of one of our view types, including those that are asleep or have lost their host. */
export function tabsOf(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
}

function ourTabsInSight(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ activeTab }) => activeTab ?? []).filter(isOurs);
}

/** The game that a restored page says it was showing. */
export function gameIdInState(state: unknown): string | undefined {
  return v.is(v.object({ gameId }), state) ? state.gameId : undefined;
}

/** Our open tabs. It opens them, and can close them all and bring them back where they were. */
export class Tabs {
  private readonly open = new Map<vscode.WebviewPanel, OpenTab>();
  /** The place of the tab that is being brought back. */
  private returningTo?: TabPlace;
  private onAdopted?: () => void;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get isAnyVisible(): boolean {
    return [...this.open.keys()].some((panel) => panel.visible);
  }

  /**
   * Opens the window's one tab of a view type, in place of any that there was. After a reload a tab in the background
   * sleeps until it is shown, and the editor gives no way to wake it.
   */
  create(
    viewType: string,
    title: string,
    { returnsToColumn = false, preserveFocus = false } = {},
  ): vscode.WebviewPanel {
    const earlier = tabsOf(viewType);
    const last = this.context.workspaceState.get(`place ${viewType}`);
    const remembered =
      returnsToColumn && earlier.length === 0 && v.is(tabPlaceSchema, last) ? last : undefined;
    const place = this.returningTo ?? remembered;
    const sleepingIn = returnsToColumn ? earlier.at(0)?.group.viewColumn : undefined;
    const viewColumn = place ? columnFor(place) : (sleepingIn ?? vscode.ViewColumn.Active);
    // With its options from the start, since changing them makes the editor load the page once more.
    const panel = vscode.window.createWebviewPanel(
      viewType,
      title,
      { viewColumn, preserveFocus },
      WEBVIEW_OPTIONS,
    );
    if (earlier.length > 0) void vscode.window.tabGroups.close(earlier, true);
    if (place && !this.returningTo) void returnToPlace(viewColumn, place);
    return panel;
  }

  /** Takes charge of a tab that was created or restored. */
  adopt(panel: vscode.WebviewPanel, reopen: Reopen): void {
    const { extensionUri, workspaceState } = this.context;
    const { viewType } = panel;
    const tab: OpenTab = { reopen };
    panel.iconPath = {
      light: vscode.Uri.joinPath(extensionUri, 'media', 'tab-light.svg'),
      dark: vscode.Uri.joinPath(extensionUri, 'media', 'tab-dark.svg'),
    };
    // By the time that a tab has closed, its group may be gone too.
    const notePlace = (): void => {
      tab.place = placeOf(panel) ?? tab.place;
    };
    const subscriptions = [
      panel.onDidChangeViewState(notePlace),
      vscode.window.tabGroups.onDidChangeTabs(notePlace),
      vscode.window.tabGroups.onDidChangeTabGroups(notePlace),
    ];
    notePlace();
    this.open.set(panel, tab);
    this.onAdopted?.();
    panel.onDidDispose(() => {
      this.open.delete(panel);
      for (const subscription of subscriptions) subscription.dispose();
      void workspaceState.update(`place ${viewType}`, tab.place);
    });
  }

  /** Closes them all, and returns the step that brings them back. */
  async hideAll(): Promise<() => Promise<void>> {
    const layout = await vscode.commands.executeCommand('vscode.getEditorLayout');
    const groupCount = vscode.window.tabGroups.all.length;
    const tabs: OpenTab[] = [];
    // A tab that has slept since a reload wakes when it comes into sight, and only then can it be brought back.
    do tabs.unshift(...(await this.closeAwake()));
    while (await this.oneWakes());

    return async () => {
      for (const { reopen, place } of tabs) {
        this.returningTo = place;
        const column = place ? columnFor(place) : vscode.ViewColumn.Active;
        try {
          await reopen(column);
        } finally {
          this.returningTo = undefined;
        }
        if (place) await returnToPlace(column, place);
      }
      const hadGroupOfItsOwn = tabs.some(({ place }) => place?.isAlone);
      if (hadGroupOfItsOwn && groupCount > 1 && vscode.window.tabGroups.all.length === groupCount)
        await vscode.commands.executeCommand('vscode.setEditorLayout', layout);
    };
  }

  /** Returns them in the order in which to open them again. */
  private async closeAwake(): Promise<OpenTab[]> {
    const rank = ([panel]: [vscode.WebviewPanel, OpenTab]): number =>
      Number(panel.visible) + Number(panel.active);
    const awake = [...this.open].sort((a, b) => rank(a) - rank(b));
    const tabs = awake.map(([, tab]) => ({ ...tab }));
    for (const [panel] of awake) {
      this.open.delete(panel);
      if (!panel.visible) panel.dispose();
    }
    // Disposing of a tab that has the focus would leave the focus nowhere. Closing it hands the focus on.
    await vscode.window.tabGroups.close(ourTabsInSight(), false);
    return tabs;
  }

  private async oneWakes(): Promise<boolean> {
    if (this.open.size === 0 && ourTabsInSight().length > 0) {
      await new Promise<void>((resolve) => {
        this.onAdopted = resolve;
        realTime.after(LONGEST_WAKING_MS, resolve);
      });
    }
    return this.open.size > 0;
  }
}
