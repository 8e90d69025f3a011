import { idOf, inBatches } from './files';
import { recordToJson, saveSchema, type Save } from './stored';
import type { Vault } from './vault';

const FOLDER = 'saved';

/** A game's moves only grow, so the copy with more of them is the later, whichever window wrote it. */
function compare(a: Save, b: Save): number {
  return a.record.moves.length - b.record.moves.length || a.revision - b.revision || a.savedAt - b.savedAt;
}

/** Games in progress. Each is written to two slots in turn, so a cut-off write leaves the one before. */
export class Saves {
  private readonly writeCounts = new Map<string, number>();
  private readonly revisions = new Map<string, number>();

  constructor(private readonly vault: Vault) {}

  async write(save: Omit<Save, 'revision'>): Promise<void> {
    const { id } = save.record;
    const writes = this.writeCounts.get(id) ?? 0;
    const revision = (this.revisions.get(id) ?? 0) + 1;
    const path = `${FOLDER}/${id}.${this.vault.writer}.${writes % 2 ? 'b' : 'a'}.json`;
    await this.vault.write(path, { ...save, revision, record: recordToJson(save.record) });
    // After a failure the same slot is tried again, since the other holds the only whole copy.
    this.writeCounts.set(id, writes + 1);
    this.revisions.set(id, revision);
  }

  /** The latest whole copy of each game, or of one game. The last saved comes first. */
  async latest(id?: string): Promise<Save[]> {
    const games = new Map((await this.copies(id)).map(({ save }) => [save.record.id, save]));
    for (const [gameId, { revision }] of games) {
      this.revisions.set(gameId, Math.max(revision, this.revisions.get(gameId) ?? 0));
    }
    return [...games.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The latest copy goes last, so that an interruption cannot bring back an earlier one. */
  async discard(id: string): Promise<void> {
    for (const { path } of await this.copies(id)) await this.vault.files.remove(path);
    this.writeCounts.delete(id);
    this.revisions.delete(id);
  }

  /** The whole copies, the latest last. */
  private async copies(id?: string): Promise<{ path: string; save: Save }[]> {
    const names = await this.vault.files.list(FOLDER);
    const wanted = names.filter((name) => name.endsWith('.json') && (!id || idOf(name) === id));
    const copies = await inBatches(wanted, async (name) => {
      const path = `${FOLDER}/${name}`;
      const save = await this.vault.read(path, saveSchema);
      return save ? [{ path, save }] : [];
    });
    return copies.flat().sort((a, b) => compare(a.save, b.save));
  }
}
