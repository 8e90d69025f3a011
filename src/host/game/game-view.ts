import { GamePresenter, type GameOwner } from '../../presenters/game';
import type { Content, View } from '../active-view';
import { Page } from '../pages/page';
import type { Surface } from '../pages/surface';
import type { Services } from '../services';

type PlayableContent = Extract<Content, { kind: 'game' | 'analysis' }>;

/** The game page in a tab, the side bar or the panel, where commands can find it. */
export class GameView implements View {
  content: PlayableContent | undefined;
  readonly page: Page;
  private readonly presenter: GamePresenter;

  constructor(
    private readonly surface: Surface,
    private readonly services: Services,
    private readonly owner: GameOwner,
  ) {
    const { activeView } = services;
    const page = (this.page = new Page(surface, services, 'game'));
    page.own({ dispose: () => activeView.remove(this) });
    const presenter = (this.presenter = page.connect(new GamePresenter(page, services, owner)));
    page.own(
      page.focused.on(() => activeView.update(this, true)),
      page.vanished.on(() => presenter.setAtBoard(false)),
      surface.onDidChangeViewState(() => {
        if (!surface.visible) presenter.setAtBoard(false);
        activeView.update(this, surface.active);
      }),
    );
    activeView.update(this, surface.active);
  }

  get isVisible(): boolean {
    return this.surface.visible;
  }

  get isAtBoard(): boolean {
    return this.presenter.isAtBoard;
  }

  reveal(): void {
    this.surface.reveal();
  }

  newGame(): void {
    this.owner.newGame();
  }

  showControls(): void {
    this.presenter.showControls();
  }

  show(content: PlayableContent): void {
    this.content = content;
    this.presenter.show(content.game);
    this.services.activeView.update(this, false);
  }
}
