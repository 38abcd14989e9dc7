import { createResource, type JSX, Show } from 'solid-js';
import { openMatch } from '../match/open';
import { readMatch } from '../storage/matches';
import { TableContext, tableFor } from '../table/context';
import { GameId } from '../ui/RuleLink';
import { route } from '../ui/route';
import { GAMES } from './games';
import { startGame } from './start';

async function open(id: string): Promise<() => JSX.Element> {
  const record = (await readMatch(id))!;
  const listing = GAMES.find((game) => game.id === record.game)!;
  const { default: game } = await listing.load();
  const run = await openMatch(game.rules, record);
  return () => {
    const match = run();
    return (
      <GameId.Provider value={listing.id}>
        <TableContext.Provider value={tableFor(match, game.words, () => void startGame(listing))}>
          <game.Table match={match} />
        </TableContext.Provider>
      </GameId.Provider>
    );
  };
}

export function Play(): JSX.Element {
  const [table] = createResource(() => route().path.split('/')[1], open);
  return (
    <Show when={table()} keyed>
      {(Table) => <Table />}
    </Show>
  );
}
