import type { VNode } from 'preact';
import type { KnownMeasures } from '../../src/engine/measures';
import { measuresText, moreFiguresOf, type Figure } from '../../src/text/records';

/** The spaces keep the words apart when the list is copied or read out. */
export function Figures({ figures }: { figures: Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(({ name, value, meaning }) => (
        <div>
          <dt>{name}</dt> <dd>{value}</dd> {meaning && [<dd class="meaning">{meaning}</dd>, ' ']}
        </div>
      ))}
    </dl>
  );
}

export function MoreMeasures(props: {
  measures: KnownMeasures;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}): VNode {
  return (
    <details open={props.isOpen} onToggle={({ currentTarget }) => props.onToggle(currentTarget.open)}>
      <summary>{measuresText.more()}</summary>
      <Figures figures={moreFiguresOf(props.measures)} />
    </details>
  );
}
