import { useEditor } from '../support/editor';
import { avf, text } from '../support/replays';
import besideTheGame from './helping/beside-the-game';
import commands from './helping/commands';
import files from './helping/files';

describe('helping the player', () => {
  const editor = useEditor({
    probe: true,
    settings: { 'minesweeper.rows': 2, 'minesweeper.columns': 2, 'minesweeper.mines': 1 },
    files: {
      'board.MBF': Uint8Array.of(5, 1, 0, 2, 1, 0, 3, 0),
      'position.mine': '4x2x2\nHHHH\n1221\n',
      'impossible.mine': '3x1x1\nH2H\n',
      'part-played.mine': '8x1x3\n1?11?2?H\n',
      'replay.avf': avf([...text('<b>'), 0xb2, 0xe2, 0xca, 0xd4]),
      'main.c.mine': 'int main() {}\n',
      'Kconfig.board': 'config BOARD\n\tbool\n\tselect SOC\n',
      'cut.avf': avf().slice(0, 80),
    },
  });
  describe('commands', () => commands(editor));
  describe('files', () => files(editor));
  describe('beside a game under way', () => besideTheGame(editor));
});
