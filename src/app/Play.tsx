import { createResource, type JSX, Show } from 'solid-js';
import { runMatch } from '../match/match';
import type { Game, Match } from '../match/types';
import { TableContext, tableFor } from '../table/context';
import { RoundClock } from '../table/RoundClock';
import { GameId } from '../ui/RuleLink';
import { route } from '../ui/route';
import { setLastPlayed } from './games';
import { loadMatch } from './load';
import { startRematch } from './start';

export const GameTable = (props: { id: string; game: Game; match: Match; rematch?: () => void }): JSX.Element => (
  <GameId.Provider value={props.id}>
    <TableContext.Provider value={tableFor(props.match, props.game.words, props.rematch)}>
      <props.game.Table match={props.match} />
    </TableContext.Provider>
  </GameId.Provider>
);

export default function Play(): JSX.Element {
  const [loaded] = createResource(() => route().path.slice('play/'.length), loadMatch);
  return (
    <Show when={loaded()} keyed>
      {({ game, ...opened }) => {
        const id = opened.record.game;
        const match = runMatch(game.rules, opened);
        setLastPlayed(id);
        return (
          <>
            <Show when={match.details().clock}>{(clock) => <RoundClock endsAt={clock().endsAt} />}</Show>
            <GameTable
              id={id}
              game={game}
              match={match}
              rematch={() => startRematch(game, { ...match.details(), game: id }, match.state())}
            />
          </>
        );
      }}
    </Show>
  );
}
