import { type JSX, Show } from 'solid-js';
import { route } from '../../ui/route';
import { PastGames } from '../past/PastGames';
import { Replay } from '../past/Replay';
import '../past/past.css';

export default (): JSX.Element => (
  <Show when={route().path.slice('games/'.length)} keyed fallback={<PastGames />}>
    {(id) => <Replay id={id} />}
  </Show>
);
