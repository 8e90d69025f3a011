// Where the player was on the board. It outlives hiding the page, and closing its tab.
import type { ScrollPosition } from '../board/viewport';
import { recall, remember } from '../shared/host';
import { keep, readKept } from './session-storage';

export interface Place {
  gameId: string;
  cursor: number;
  scroll: ScrollPosition;
  zoom: number;
  isPointing: boolean;
}

export function recallPlace(): Partial<Place> {
  return recall().place ?? readKept('place') ?? {};
}

export function rememberPlace(place: Place): void {
  remember({ gameId: place.gameId, place });
  keep('place', place);
}
