import type { ToGamePage } from '../../src/protocol/game-page';
import '../shared/base.css';
import { listenToHost } from '../shared/host';
import { send } from './channel';
import { GamePage } from './game-page';
import './game.css';
import { readKept } from './session-storage';

const page = new GamePage();
send({ type: 'ready', note: readKept('note') });
listenToHost((message: ToGamePage) => page.receive(message));
