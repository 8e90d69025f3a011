// The rule for two numbers holds for two teams of numbers too, if the numbers of one team share no square: where one
// team needs as many mines more than the other as it has squares of its own, those are mines and the other's are safe.
//
// Trying all teams would take too long, but the caller knows the answer already. So the search starts with one number,
// and wherever that would settle a square wrongly, it gives the other team a number that shares the square. Once no
// such square is left, the needs are bound to add up.
import type { Settled } from './evidence';

interface Member {
  /** Its region. */
  unknown: number[];
}

export interface Teams<M extends Member> extends Settled {
  /** Its own squares are the mines. */
  greater: M[];
  lesser: M[];
}

const [GREATER, LESSER] = [0, 1];

/**
 * The arguments of up to `mostMembers` numbers. `isMine` gives the squares of a layout that fits, or else those that
 * are certain. The count of mines left can be a member, with all unknown squares.
 */
export function findTeams<M extends Member>(
  unsorted: M[],
  isMine: (square: number) => boolean | undefined,
  mostMembers: number,
): Teams<M>[] {
  // Only a number with a square that is known can start a search.
  const starters = unsorted.filter(({ unknown }) => unknown.some((square) => isMine(square) !== undefined));
  const members = starters.length < unsorted.length ? [...new Set([...starters, ...unsorted])] : starters;
  const touching: number[][] = [];
  members.forEach(({ unknown }, index) => {
    for (const square of unknown) (touching[square] ??= []).push(index);
  });
  /** For each square, a bit for each team that has it. */
  const takenBy = new Uint8Array(touching.length);
  const teams: M[][] = [[], []];
  const found: Teams<M>[] = [];

  function ownSquaresOf(team: number): number[] {
    return teams[team].flatMap(({ unknown }) => unknown.filter((square) => takenBy[square] !== 3));
  }

  function wrongSquare(): number {
    for (let team = GREATER; team <= LESSER; team++)
      for (const { unknown } of teams[team])
        for (const square of unknown)
          if (takenBy[square] !== 3 && isMine(square) !== (team === GREATER)) return square;
    return -1;
  }

  /** `first` is the lowest index in both teams, so that they are found only once. */
  function tryWith(index: number, team: number, first: number): void {
    const { unknown } = members[index];
    const bit = 1 << team;
    for (const square of unknown) if (takenBy[square] & bit) return;
    for (const square of unknown) takenBy[square] ^= bit;
    teams[team].push(members[index]);
    const wrong = wrongSquare();
    if (wrong < 0) {
      const [mines, safe] = [GREATER, LESSER].map(ownSquaresOf);
      if (mines.length + safe.length > 0)
        found.push({ greater: [...teams[GREATER]], lesser: [...teams[LESSER]], mines, safe });
    } else if (teams[GREATER].length + teams[LESSER].length < mostMembers) {
      const otherTeam = takenBy[wrong] === 1 << GREATER ? LESSER : GREATER;
      for (const other of touching[wrong])
        if (other > first && !teams[1 - otherTeam].includes(members[other])) tryWith(other, otherTeam, first);
    }
    teams[team].pop();
    for (const square of unknown) takenBy[square] ^= bit;
  }

  for (let first = 0; first < starters.length; first++) {
    tryWith(first, GREATER, first);
    tryWith(first, LESSER, first);
  }
  return found;
}
