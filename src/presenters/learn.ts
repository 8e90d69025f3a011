import { fromLearnPage, type FromLearnPage, type ToLearnPage } from '../protocol/learn-page';
import type { Trainer } from '../training/trainer';
import type { PageLink, PageServices, Presenter } from './presenter';

/** Shows the course and the drills on the Learn page. */
export class LearnPresenter implements Presenter<FromLearnPage> {
  readonly schema = fromLearnPage;

  constructor(
    page: PageLink<ToLearnPage>,
    private readonly services: PageServices,
    private readonly trainer: Trainer,
  ) {
    const { settings, library, playerReturned } = services;
    const post = (): void => {
      const { view } = trainer;
      if (view) page.post({ type: 'view', view, preferences: settings.preferences });
    };
    const catchUp = (): void => {
      if (page.isVisible && trainer.showsOverview) page.attempt(() => trainer.catchUp());
    };
    page.own(
      trainer.changed.on(post),
      settings.changed.on(post),
      library.changed.on(catchUp),
      playerReturned.on(catchUp),
      { dispose: () => trainer.heartbeat(false) },
    );
  }

  receive(message: FromLearnPage): unknown {
    const { trainer } = this;
    switch (message.type) {
      case 'heartbeat':
        trainer.heartbeat(message.isAtBoard, message.awakeMs);
        return undefined;
      case 'ready':
        // The page before this one may have gone without a word.
        trainer.heartbeat(false);
        return trainer.resume(message.place);
      case 'go':
        return trainer.go(message.place);
      case 'move':
        return trainer.play(message.exerciseId, message.gesture, message.square);
      case 'action':
        return trainer.perform(message.exerciseId, message.action);
      case 'newGame':
        return this.services.runCommand('newGame');
    }
  }
}
