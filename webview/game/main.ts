import '../shared/base.css';
import { connect } from '../shared/host';
import { GamePage } from './game-page';
import './game.css';

const page = new GamePage();
connect((message) => page.receive(message));
