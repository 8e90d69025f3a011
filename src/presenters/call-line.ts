import * as v from 'valibot';
import type { CallAction, ToEveryPage } from '../protocol/page';
import type { PageLink, PageServices } from './presenter';

const schema = v.object({
  type: v.picklist(['ready', 'callSeen', 'goToCall', 'dismissCall'] satisfies ('ready' | CallAction)[]),
});

/** The host's side of the line that tells of a call. Every page has one, beside its own presenter. */
export class CallLine {
  constructor(
    private readonly page: PageLink<ToEveryPage>,
    private readonly services: PageServices,
  ) {
    page.own(services.calls.changed.on(() => this.post()));
  }

  receive(data: unknown): void {
    if (!v.is(schema, data)) return;
    const { calls, openGames } = this.services;
    if (data.type === 'callSeen') calls.markSeen();
    if (data.type === 'dismissCall') calls.take();
    if (data.type === 'goToCall') {
      for (const { game } of openGames.inMemory) if (game.clockRuns) game.setPaused(true);
      this.page.attempt(() => calls.take()?.());
    }
    // Also where nothing has changed, since the page may still show a call that has lapsed.
    if (calls.current || data.type !== 'ready') this.post();
  }

  private post(): void {
    this.page.post({ type: 'call', call: this.services.calls.current });
  }
}
