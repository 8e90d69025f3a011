import type { VNode } from 'preact';
import type { Figure } from '../../src/text/records';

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
