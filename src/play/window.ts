import { randomId } from '../base/ids';
import type { Files } from '../storage/files';
import { History } from '../storage/history';
import { JsonStore } from '../storage/json-store';
import { SessionStore, type WorkspaceMemory } from '../storage/session-store';
import { WriteQueue } from '../storage/write-queue';
import { Library } from './library';
import { OpenGames, type Storage } from './open-games';
import type { GameServices } from './services';
import { Session } from './session';

/** All that one window keeps of its games, without the editor around it. */
export interface WindowGames {
  storage: Storage;
  openGames: OpenGames;
  library: Library;
  session: Session;
}

/** It touches no file until it is used. */
export function createWindowGames(
  files: Files,
  memory: WorkspaceMemory,
  services: GameServices,
): WindowGames {
  const store = new JsonStore(files, randomId());
  const storage = { store, history: new History(store), queue: new WriteQueue(services.time) };
  const openGames = new OpenGames(storage, services);
  const library = new Library(storage, openGames, services.time);
  return {
    storage,
    openGames,
    library,
    session: new Session(openGames, library, new SessionStore(store, memory)),
  };
}
