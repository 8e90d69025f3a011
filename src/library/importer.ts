import { CodedError } from '../base/coded-error';
import { randomId } from '../base/ids';
import type { FormatProblem } from '../formats/format-error';
import { claimedNames } from '../records/players';
import { describeError } from '../text/problems';
import type { Work } from '../worker/client';
import type { FileToImport, ImportOptions } from '../worker/import-job';
import { forEachGame } from './intake';
import type { WindowGames } from './window';

export interface ReplaySource {
  /** As the report names it. */
  path: string;
  read(): Promise<FileToImport>;
  /** A text file that was found in a folder. It is passed over in silence unless it starts like a replay. */
  mayBeAnything?: boolean;
  /** A collection holds every restart too, and those are passed over in silence. */
  isInCollection?: boolean;
}

/** An import's id starts with its date, so that the games themselves tell when they came. */
export function dateOfImport(importId: string): number {
  return parseInt(importId, 10);
}

/** One run of importing replays. Each game is stored as it is read, so a run can stop at any point. */
export class Importer {
  readonly id: string;
  readonly failures: { path: string; cause: string }[] = [];
  /** The games that were new, or went further than the stored copy. */
  readonly addedIds = new Set<string>();
  knownCount = 0;
  /** A game that was here before is not taken back with the import, even if that has finished it. */
  hasNewGames = false;

  constructor(
    private readonly services: Pick<WindowGames, 'storage' | 'library'> & { work: Work },
    date: number,
  ) {
    this.id = `${date}-${randomId(6)}`;
  }

  get hasFoundNothing(): boolean {
    return this.addedIds.size + this.knownCount + this.failures.length === 0;
  }

  /** A file that cannot be read is noted and passed over. One that cannot be stored ends the run. */
  async run(
    sources: ReplaySource[],
    locale: Pick<ImportOptions, 'codePage' | 'timeZone'>,
    signal: AbortSignal,
    onFile: () => void,
  ): Promise<void> {
    const { library } = this.services;
    const options = { ...locale, importId: this.id, claimedNames: claimedNames(await library.all()) };
    await library.changing(() =>
      forEachGame(sources, async (source) => {
        await this.take(source, options, signal);
        onFile();
      }),
    );
  }

  private async take(source: ReplaySource, options: ImportOptions, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { storage, work } = this.services;
    const read = await source
      .read()
      .then(async (file) => {
        if (source.mayBeAnything && !(await work.run('holdsRawvf', [file.bytes]))) return undefined;
        return { ...(await work.run('readForImport', [file, options])), modifiedAt: file.modifiedAt };
      })
      .catch((error: unknown) => this.noteFailure(source, error));
    if (read?.kind === 'game') {
      const arrival = await storage.intake.takeIn(read.record, read.score);
      this.hasNewGames ||= arrival === 'new';
      if (arrival === 'known') this.knownCount++;
      else this.addedIds.add(read.record.id);
    } else if (read) {
      if (read.isCutOff)
        this.noteFailure(source, new CodedError<FormatProblem>({ code: 'cut-off-collection' }));
      for (const { name, bytes } of read.files) {
        const file = { name: '.evf', bytes, modifiedAt: read.modifiedAt };
        const path = `${source.path}/${name}`;
        await this.take({ path, read: () => Promise.resolve(file), isInCollection: true }, options, signal);
      }
    }
  }

  private noteFailure({ path, mayBeAnything, isInCollection }: ReplaySource, error: unknown): undefined {
    const code = error instanceof CodedError ? (error.problem as FormatProblem).code : undefined;
    const isExpected = isInCollection ? code === 'unfinished-replay' : mayBeAnything && code === 'too-large';
    if (!isExpected) this.failures.push({ path, cause: describeError(error) });
    return undefined;
  }
}
