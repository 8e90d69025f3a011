import assert from 'node:assert/strict';
import { planToggle } from '../../src/host/toggle/plan';

/** `a [game] | b*`: groups are parted by `|`, the active group has the `[tab]`, and a `*` pins a tab. */
function groupsOf(picture) {
  return picture.split('|').map((group) => ({
    isActive: group.includes('['),
    tabs: (group.match(/\w+\*?/g) ?? []).map((tab) => {
      const label = tab.replace('*', '');
      return {
        label,
        isOurs: ['game', 'review', 'typed'].includes(label),
        isGame: label === 'game',
        isPinned: tab !== label,
      };
    }),
  }));
}

function plan(picture, facts, { from = undefined, before = undefined, after = picture, ...memory } = {}) {
  const now = {
    place: 'editor',
    groups: groupsOf(picture),
    groupsInWindow: groupsOf(picture).length,
    isInSight: Boolean(facts.focus),
    hasShell: true,
    ...facts,
  };
  const origin = (from ?? before) && {
    place: from ?? 'editor',
    before: groupsOf(before ?? picture),
    after: groupsOf(after),
  };
  return planToggle(now, { origin, work: { group: 0, label: 'a' }, ...memory })
    .steps.map(
      (step) => step.command?.split('.').at(-1) ?? (step.group === undefined ? step : `group${step.group}`),
    )
    .join(' ');
}

const [tab, sideBar, panel, terminal] = ['tab', 'sideBar', 'panel', 'terminal'].map((focus) => ({ focus }));

const CASES = [
  ['goes to a game that is out of sight', '[a] game', {}, {}, 'enter'],
  ['wakes a sleeping tab where it is', '[a] | b game*', { isAsleep: true }, {}, 'group1 openEditorAtIndex'],
  ['only blanks a game that has not the focus', '[a] | game', { isInSight: true }, {}, 'hide'],
  [
    'and then only brings it back',
    '[a] | game',
    { isInSight: true },
    { hidden: { hadFocus: false } },
    'unhide',
  ],
  [
    'returns to a game that had the focus',
    '[a] | game',
    { isInSight: true },
    { hidden: { hadFocus: true } },
    'unhide enter',
  ],
  ['closes the tab that it opened', 'a [game]', tab, { before: '[a]' }, 'hide uncoverTab closeGameTab'],
  ['closes it in an empty window', '[game]', tab, { before: '[]' }, 'hide closeGameTab'],
  [
    'closes it with a group that came with it',
    'a | [game]',
    tab,
    { before: '[a]' },
    'hide group0 closeGameTab',
  ],
  [
    'keeps it if an empty group would go along',
    'a | [game]',
    tab,
    { before: 'a | []', work: { group: 1 } },
    'hide group0',
  ],
  [
    'closes it in a window whose work floats',
    '[game] | a',
    { ...tab, groupsInWindow: 1 },
    { before: '[] | a', work: { group: 0 } },
    'hide group1 closeGameTab',
  ],
  ['keeps it once it is pinned', '[game*] a', tab, { before: '[a]', after: 'a [game]' }, 'hide uncoverTab'],
  ['keeps it once it is moved', 'a | [game]', tab, { before: '[a]', after: 'a [game]' }, 'hide group0'],
  ['keeps a tab that was there before', 'a [game]', tab, { before: '[a] game' }, 'hide uncoverTab'],
  ['returns to the group that the player came from', 'a | b [game]', tab, {}, 'hide uncoverTab group0'],
  ['leaves a game in a split or a window of its own', 'a | [game]', tab, {}, 'hide group0'],
  ['finds the work after the groups were renumbered', '[game] | b | a', tab, {}, 'hide group2'],
  ['leaves a game that is all there is', '[game] review', tab, {}, 'hide'],
  [
    'sends no typing from Problems to a shell',
    '[a]',
    panel,
    { from: 'panel' },
    'hide focusActiveEditorGroup',
  ],
  ['hides the typed game in a tab', 'a [typed]', tab, {}, 'hide uncoverTab'],
  ['returns to a terminal', 'a [game]', tab, { from: 'terminal' }, 'hide uncoverTab focusShell'],
  ['starts no shell', 'a [game]', { ...tab, hasShell: false }, { from: 'terminal' }, 'hide uncoverTab'],
  [
    'maximises a terminal again',
    'a [game]',
    tab,
    { from: 'maximizedTerminal' },
    'hide uncoverTab toggleMaximizedPanel focusShell',
  ],
  [
    'maximises a chat again',
    'a [game]',
    tab,
    { from: 'maximizedAuxiliaryBar' },
    'hide uncoverTab maximizeAuxiliaryBar focusAuxiliaryBar',
  ],
  ['closes no panel for a tab', 'a [game]', tab, { from: 'editorWithoutPanel' }, 'hide uncoverTab'],
  [
    'leaves a view where it is not known what was there',
    '[a]',
    panel,
    { from: 'editor' },
    'hide focusActiveEditorGroup',
  ],
  [
    'gives the panel back to its terminal',
    '[a]',
    panel,
    { from: 'editorOverTerminal' },
    'hide showShell focusActiveEditorGroup',
  ],
  [
    'gives the side bar back to the Explorer',
    '[a]',
    sideBar,
    { from: 'terminalOverExplorer' },
    'hide explorer focusShell',
  ],
  [
    'sends no typing from another view to the blank game',
    '[a]',
    sideBar,
    { from: 'sideBar' },
    'hide focusActiveEditorGroup',
  ],
  [
    'leaves it where the panel would start a shell',
    '[a]',
    { ...panel, hasShell: false },
    { from: 'editorOverTerminal' },
    'hide focusActiveEditorGroup',
  ],
  [
    'closes a panel that was closed',
    '[a]',
    panel,
    { from: 'editorWithoutPanel' },
    'hide closePanel focusActiveEditorGroup',
  ],
  [
    'closes a side bar that was closed',
    '[a]',
    sideBar,
    { from: 'terminalWithoutSideBar' },
    'hide closeSidebar focusShell',
  ],
  ['gives the side bar back to Search', '[a]', sideBar, { from: 'search' }, 'hide focus'],
  ['leaves the typed game in the panel', '[a] game', terminal, {}, 'hide focusActiveEditorGroup'],
  [
    'shows the shell that the typed game replaced',
    '[a]',
    terminal,
    { from: 'editorAndTerminal' },
    'hide showShell focusActiveEditorGroup',
  ],
];

describe('Toggle Game', () => {
  for (const [rule, picture, facts, memory, steps] of CASES)
    it(rule, () => assert.equal(plan(picture, facts, memory), steps));
});
